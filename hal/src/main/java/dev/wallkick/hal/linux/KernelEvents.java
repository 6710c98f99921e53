package dev.wallkick.hal.linux;

import com.sun.jna.Native;
import dev.wallkick.hal.AxisRange;
import dev.wallkick.hal.EventStream;
import dev.wallkick.hal.HardwareException;
import java.io.IOException;
import java.io.InputStream;
import java.util.BitSet;
import org.jspecify.annotations.Nullable;

/** One of the kernel's event devices. It is read through the C library, since a grab holds only for its descriptor. */
final class KernelEvents extends EventStream {
    /** {@code EVIOCGRAB} and {@code EVIOCREVOKE}. */
    private static final long GRAB = 0x40044590L;

    private static final long REVOKE = 0x40044591L;

    /** {@code EVIOCGKEY(96)}, which fills a bit for each key. */
    private static final long READ_KEYS = 0x80604518L;

    private static final int KEY_INTS = 24;

    /** {@code EVIOCGABS(0)}, which fills an {@code input_absinfo}: value, minimum, maximum and three more ints. */
    private static final long READ_FIRST_AXIS = 0x80184540L;

    private static final int AXIS_INFO_INTS = 6;
    private static final int INTERRUPTED = 4;
    private static final int READ_BYTES = 1536;

    private final int descriptor;
    private final byte[] records = new byte[READ_BYTES];
    private final int[] awaited;
    private boolean reading;
    private boolean closed;

    private KernelEvents(int descriptor) {
        super(InputStream.nullInputStream());
        this.descriptor = descriptor;
        this.awaited = new int[] {descriptor, LibC.READABLE};
    }

    static KernelEvents open(String device, boolean grab) throws IOException {
        int descriptor = LibC.open(device, LibC.CLOSE_ON_EXEC);
        if (descriptor < 0) {
            throw new IOException("error " + Native.getLastError());
        }
        if (grab && !LibC.control(descriptor, GRAB, 1)) {
            LibC.close(descriptor);
            throw new HardwareException("Another program has taken " + device + " for itself. If it is the service,"
                    + " run \"sudo systemctl stop wallkick\".");
        }
        return new KernelEvents(descriptor);
    }

    @Override
    public synchronized @Nullable BitSet heldKeys() {
        int[] words = new int[KEY_INTS];
        if (closed || !LibC.control(descriptor, READ_KEYS, words)) {
            return null;
        }
        BitSet held = new BitSet();
        for (int code = 0; code < KEY_INTS * Integer.SIZE; code++) {
            held.set(code, (words[code / Integer.SIZE] >>> code % Integer.SIZE & 1) != 0);
        }
        return held;
    }

    @Override
    public @Nullable Integer position(int axis) {
        int[] info = axisInfo(axis);
        return info[1] < info[2] ? info[0] : null;
    }

    synchronized boolean isOpen() {
        return !closed;
    }

    @Nullable
    AxisRange range(int axis) {
        int[] info = axisInfo(axis);
        return info[1] < info[2] ? new AxisRange(info[1], info[2]) : null;
    }

    /** All zeros for an axis that the device lacks. */
    private synchronized int[] axisInfo(int axis) {
        int[] info = new int[AXIS_INFO_INTS];
        if (!closed) {
            LibC.control(descriptor, READ_FIRST_AXIS + axis, info);
        }
        return info;
    }

    /** Says only whether a read would return at once. */
    @Override
    public synchronized int available() {
        return closed || LibC.poll(awaited, 1, 0) > 0 ? 1 : 0;
    }

    /** Gives whole records, so there must be room for one. */
    @Override
    public int read(byte[] into, int offset, int length) throws IOException {
        synchronized (this) {
            if (closed) {
                throw new IOException("The device is closed");
            }
            reading = true;
        }
        int count = LibC.read(descriptor, records, Math.min(length, records.length));
        int error = count < 0 ? Native.getLastError() : 0;
        synchronized (this) {
            reading = false;
            if (closed) {
                LibC.close(descriptor);
            }
        }
        if (count < 0 && error != INTERRUPTED) {
            throw new IOException("The device has gone: error " + error);
        }
        System.arraycopy(records, 0, into, offset, Math.max(count, 0));
        return Math.max(count, 0);
    }

    /** Any thread may call it. Revoking ends the grab and any read, whose thread then frees the descriptor. */
    @Override
    public synchronized void close() {
        if (!closed) {
            closed = true;
            LibC.control(descriptor, REVOKE, 0);
            if (!reading) {
                LibC.close(descriptor);
            }
        }
    }
}
