package dev.wallkick.hal.input;

import dev.wallkick.hal.AxisRange;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;

/** Works lines as evdev records say. Devices debounce their own switches, so each record acts at once. */
final class EvdevDecoder {
    private static final int RECORDS_PER_READ = 64;
    private static final int TIME_BYTES = Evdev.RECORD_BYTES - Short.BYTES - Short.BYTES - Integer.BYTES;
    private static final AxisRange ENCODER_RANGE = new AxisRange(0, 255);
    private static final AxisRange GAMEPAD_RANGE = new AxisRange(Short.MIN_VALUE, Short.MAX_VALUE);

    private final UsbBinding[] bindings;
    private final Switchboard board;
    private final ByteBuffer buffer =
            ByteBuffer.allocate(RECORDS_PER_READ * Evdev.RECORD_BYTES).order(ByteOrder.LITTLE_ENDIAN);
    private AxisRange guessedRange = ENCODER_RANGE;

    EvdevDecoder(UsbBinding[] bindings, Switchboard board) {
        this.bindings = bindings;
        this.board = board;
    }

    /** Reads once and acts on the whole records, keeping any part of one. Returns false at the stream's end. */
    boolean readFrom(InputStream stream) throws IOException {
        int count = stream.read(buffer.array(), buffer.position(), buffer.remaining());
        if (count < 0) {
            return false;
        }
        buffer.position(buffer.position() + count).flip();
        while (buffer.remaining() >= Evdev.RECORD_BYTES) {
            buffer.position(buffer.position() + TIME_BYTES);
            act(Short.toUnsignedInt(buffer.getShort()), Short.toUnsignedInt(buffer.getShort()), buffer.getInt());
        }
        buffer.compact();
        return true;
    }

    /** Forgets the device, and lets go of all that it held. */
    void reset() {
        buffer.clear();
        guessedRange = ENCODER_RANGE;
        releaseAll();
    }

    private void act(int type, int code, int value) {
        if (type == Evdev.TYPE_KEY && (value == Evdev.KEY_DOWN || value == Evdev.KEY_UP)) {
            moveKey(code, value == Evdev.KEY_DOWN);
        } else if (type == Evdev.TYPE_AXIS) {
            moveAxis(code, value);
        } else if (type == Evdev.TYPE_SYNC && code == Evdev.SYNC_DROPPED) {
            // The kernel has thrown records away, and any of them may have been a release.
            releaseAll();
        }
    }

    private void moveKey(int code, boolean down) {
        for (UsbBinding binding : bindings) {
            if (binding.isKey() && binding.code() == code) {
                board.set(binding.line(), down);
            }
        }
    }

    /** A stick can cross from end to end in one record, so it lets go of one side before it presses the other. */
    private void moveAxis(int code, int value) {
        for (UsbBinding binding : bindings) {
            if (!binding.isKey() && binding.code() == code) {
                if (binding.needsRange() && (value < ENCODER_RANGE.min() || value > ENCODER_RANGE.max())) {
                    guessedRange = GAMEPAD_RANGE;
                }
                if (!binding.isPushed(value, guessedRange)) {
                    board.set(binding.line(), false);
                }
            }
        }
        for (UsbBinding binding : bindings) {
            if (!binding.isKey() && binding.code() == code && binding.isPushed(value, guessedRange)) {
                board.set(binding.line(), true);
            }
        }
    }

    private void releaseAll() {
        for (UsbBinding binding : bindings) {
            board.set(binding.line(), false);
        }
    }
}
