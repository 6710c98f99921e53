package dev.wallkick.hal.input;

import dev.wallkick.hal.AxisRange;
import dev.wallkick.hal.Clock;
import dev.wallkick.hal.EventStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.BitSet;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;

/** Works one device's bindings as its evdev records say. */
final class EvdevDecoder {
    private static final int RECORDS_PER_READ = 64;
    private static final AxisRange ENCODER_RANGE = new AxisRange(0, 255);
    private static final AxisRange GAMEPAD_RANGE = new AxisRange(Short.MIN_VALUE, Short.MAX_VALUE);

    private final @Nullable Pupil pupil;
    private final @Nullable Switchboard hearsPowerButton;
    private final Sides.@Nullable Place place;
    private final Clock clock;
    private final ByteBuffer buffer =
            ByteBuffer.allocate(RECORDS_PER_READ * Evdev.RECORD_BYTES).order(ByteOrder.LITTLE_ENDIAN);
    private UsbBinding[] bindings = {};
    private boolean[] pushed = {};
    private AxisRange guessedRange = ENCODER_RANGE;
    private long readAt;
    private long recordedAt;
    private boolean skippingReport;
    private boolean stateLost;

    /** A pad that may play either side has bindings for both, and a place that says which count. */
    EvdevDecoder(
            Sides.@Nullable Place place, @Nullable Pupil pupil, @Nullable Switchboard hearsPowerButton, Clock clock) {
        this.pupil = pupil;
        this.hearsPowerButton = hearsPowerButton;
        this.place = place;
        this.clock = clock;
    }

    /** Lets go of the bindings that it had. Any thread may call it, also while another waits for a record. */
    synchronized void use(UsbBinding[] others) {
        releaseAll();
        bindings = others;
        pushed = new boolean[others.length];
    }

    synchronized UsbBinding[] bindings() {
        return bindings;
    }

    /** Reads once and acts on the whole records, keeping any part of one. Returns false at the stream's end. */
    boolean readFrom(EventStream stream) throws IOException {
        int count = stream.read(buffer.array(), buffer.position(), buffer.remaining());
        if (count >= 0) {
            decode(count, stream);
        }
        return count >= 0;
    }

    private synchronized void decode(int count, EventStream stream) {
        readAt = clock.nanos();
        buffer.position(buffer.position() + count).flip();
        while (buffer.remaining() >= Evdev.RECORD_BYTES) {
            long stamp = TimeUnit.SECONDS.toNanos(nextLong()) + TimeUnit.MICROSECONDS.toNanos(nextLong());
            recordedAt = stamp == 0 ? readAt : stamp;
            int type = Short.toUnsignedInt(buffer.getShort());
            act(type, Short.toUnsignedInt(buffer.getShort()), buffer.getInt(), stream);
        }
        buffer.compact();
        // Only now, since the records in the buffer were older than the answer will be.
        if (stateLost && !skippingReport) {
            stateLost = false;
            askState(stream);
        }
    }

    /** Lets go of what has stayed open for long enough. Returns whether any release is still waiting. */
    synchronized boolean releaseWhatIsDue() {
        long now = clock.nanos();
        boolean waiting = false;
        for (UsbBinding binding : bindings) {
            waiting |= binding.releaseIfDue(now);
        }
        return waiting;
    }

    /** Forgets the device, and lets go of all that it held. */
    synchronized void reset() {
        buffer.clear();
        guessedRange = ENCODER_RANGE;
        skippingReport = false;
        stateLost = false;
        releaseAll();
    }

    private long nextLong() {
        return Evdev.LONG_BYTES == Long.BYTES ? buffer.getLong() : buffer.getInt();
    }

    private void act(int type, int code, int value, EventStream stream) {
        if (skippingReport) {
            skippingReport = type != Evdev.TYPE_SYNC || code != Evdev.SYNC_REPORT;
        } else if (type == Evdev.TYPE_KEY && (value == Evdev.KEY_DOWN || value == Evdev.KEY_UP)) {
            move(code, true, value);
        } else if (type == Evdev.TYPE_AXIS) {
            move(code, false, value);
        } else if (type == Evdev.TYPE_SYNC && code == Evdev.SYNC_DROPPED) {
            // The kernel has thrown records away, and any of them may have been a release.
            stateLost = stream.heldKeys() != null;
            skippingReport = stateLost;
            if (!stateLost) {
                releaseAll();
            }
        }
    }

    private void askState(EventStream stream) {
        BitSet held = stream.heldKeys();
        for (UsbBinding binding : bindings) {
            int code = binding.control.code();
            if (binding.axisEnd == null) {
                move(code, true, held != null && held.get(code) ? Evdev.KEY_DOWN : Evdev.KEY_UP);
            } else {
                Integer position = stream.position(code);
                if (position != null) {
                    move(code, false, position);
                }
            }
        }
    }

    /** A stick can cross from end to end in one record, so it lets go of one side before it presses the other. */
    private void move(int code, boolean isKey, int value) {
        if (pupil != null) {
            pupil.move(code, isKey, value, guessedRange, recordedAt, readAt);
        }
        if (hearsPowerButton != null && isKey && code == Evdev.POWER_KEY && value == Evdev.KEY_DOWN) {
            hearsPowerButton.powerButtonPressed = true;
        }
        for (int index = 0; index < bindings.length; index++) {
            UsbBinding binding = bindings[index];
            pushed[index] = false;
            if (binding.control.code() == code && isKey == (binding.axisEnd == null)) {
                pushed[index] = isPushed(binding, value);
                if (!pushed[index] && binding.isDown()) {
                    binding.release(recordedAt, readAt);
                }
            }
        }
        for (int index = 0; index < bindings.length; index++) {
            if (pushed[index] && !bindings[index].isDown()) {
                press(bindings[index]);
            }
        }
    }

    private boolean isPushed(UsbBinding binding, int value) {
        AxisEnd end = binding.axisEnd;
        if (end == null) {
            return value == Evdev.KEY_DOWN;
        }
        if (end.needsGuess() && (value < ENCODER_RANGE.min() || value > ENCODER_RANGE.max())) {
            guessedRange = GAMEPAD_RANGE;
        }
        return end.isPushed(value, guessedRange, binding.isDown(), readAt);
    }

    private void press(UsbBinding pressed) {
        if (place == null || place.player() == pressed.line.player) {
            for (UsbBinding binding : bindings) {
                binding.releaseBefore(recordedAt);
            }
            pressed.press(recordedAt, pupil == null || !pupil.isDeafTo(pressed.line.button));
        }
    }

    private void releaseAll() {
        for (UsbBinding binding : bindings) {
            binding.letGo();
        }
    }
}
