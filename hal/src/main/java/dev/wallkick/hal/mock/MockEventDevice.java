package dev.wallkick.hal.mock;

import dev.wallkick.hal.AxisRange;
import dev.wallkick.hal.Controller;
import dev.wallkick.hal.EventStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.BitSet;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** A USB input device as evdev shows it. Reading never blocks, so it suits a reader that is stepped. */
public final class MockEventDevice {
    private static final int TIME_BYTES = "32".equals(System.getProperty("sun.arch.data.model")) ? 8 : 16;
    private static final int BUFFER_BYTES = 1 << 16;
    private static final int TYPE_SYNC = 0;
    private static final int TYPE_KEY = 1;
    private static final int TYPE_AXIS = 3;
    private static final int SYNC_DROPPED = 3;

    private final ByteBuffer unread = ByteBuffer.allocate(BUFFER_BYTES).order(ByteOrder.LITTLE_ENDIAN);
    private boolean pluggedIn = true;
    private int unplugs;
    private final BitSet held = new BitSet();
    private final Map<Integer, Integer> positions = new HashMap<>();
    private final Map<Integer, AxisRange> ranges = new HashMap<>();
    private @Nullable Controller description;
    private @Nullable Connection grabber;

    /** Has it listed among the controllers, and answer for its state. Until then it is like a FIFO. */
    public synchronized void describe(Controller controller) {
        description = controller;
    }

    /** Null if it has no description, or is unplugged. */
    public synchronized @Nullable Controller description() {
        return pluggedIn ? description : null;
    }

    /** Gives an axis a range, and puts it somewhere without sending a record. */
    public synchronized void declareAxis(int code, AxisRange range, int position) {
        ranges.put(code, range);
        positions.put(code, position);
    }

    synchronized @Nullable AxisRange axisRange(int code) {
        return ranges.get(code);
    }

    public synchronized boolean isGrabbed() {
        return grabber != null;
    }

    /** Throws away what is unread, as the kernel does when its buffer is full. */
    public synchronized void overflow() {
        unread.clear();
        send(TYPE_SYNC, SYNC_DROPPED, 0);
    }

    /** Sends a key or button, and the record that ends a report. */
    public synchronized void key(int code, boolean down) {
        send(TYPE_KEY, code, down ? 1 : 0);
        send(TYPE_SYNC, 0, 0);
    }

    /** Sends the position of a stick or hat, and the record that ends a report. */
    public synchronized void axis(int code, int value) {
        send(TYPE_AXIS, code, value);
        send(TYPE_SYNC, 0, 0);
    }

    /** Sends one record of any type. When nobody reads, the buffer overflows as the kernel's does. */
    public synchronized void send(int type, int code, int value) {
        if (unread.remaining() < TIME_BYTES + Long.BYTES) {
            overflow();
        }
        if (type == TYPE_KEY) {
            held.set(code, value != 0);
        } else if (type == TYPE_AXIS) {
            positions.put(code, value);
        }
        if (pluggedIn) {
            for (int index = 0; index < TIME_BYTES; index++) {
                unread.put((byte) 0);
            }
            unread.putShort((short) type).putShort((short) code).putInt(value);
        }
    }

    /** Sends any bytes, such as part of a record. */
    public synchronized void sendBytes(byte[] bytes) {
        if (pluggedIn) {
            unread.put(bytes);
        }
    }

    /** Loses what is unread. Streams that are open fail from now on, even after {@link #plugIn}. */
    public synchronized void unplug() {
        pluggedIn = false;
        unplugs++;
        unread.clear();
    }

    public synchronized void plugIn() {
        pluggedIn = true;
    }

    public synchronized EventStream connect(boolean grab) throws IOException {
        if (!pluggedIn) {
            throw new IOException("No such file or directory");
        }
        Connection connection = new Connection();
        grabber = grab ? connection : grabber;
        return connection;
    }

    private synchronized int unreadBytes(int unplugsAtOpening) throws IOException {
        if (unplugs != unplugsAtOpening) {
            throw new IOException("No such device");
        }
        return unread.position();
    }

    private synchronized int take(byte[] into, int offset, int length) {
        int count = Math.min(length, unread.position());
        unread.flip().get(into, offset, count).compact();
        return count;
    }

    private final class Connection extends EventStream {
        private final int unplugsAtOpening = unplugs;

        Connection() {
            super(InputStream.nullInputStream());
        }

        @Override
        public @Nullable BitSet heldKeys() {
            synchronized (MockEventDevice.this) {
                return description == null ? null : (BitSet) held.clone();
            }
        }

        @Override
        public @Nullable Integer position(int axis) {
            synchronized (MockEventDevice.this) {
                return description == null || !ranges.containsKey(axis) ? null : positions.get(axis);
            }
        }

        @Override
        public void close() {
            synchronized (MockEventDevice.this) {
                grabber = grabber == this ? null : grabber;
            }
        }

        @Override
        public int available() throws IOException {
            return unreadBytes(unplugsAtOpening);
        }

        @Override
        public int read() throws IOException {
            byte[] one = new byte[1];
            return read(one, 0, 1) < 0 ? -1 : Byte.toUnsignedInt(one[0]);
        }

        @Override
        public int read(byte[] into, int offset, int length) throws IOException {
            return available() == 0 ? -1 : take(into, offset, length);
        }
    }
}
