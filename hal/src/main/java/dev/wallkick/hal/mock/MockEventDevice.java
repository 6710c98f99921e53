package dev.wallkick.hal.mock;

import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;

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
            unread.clear();
            send(TYPE_SYNC, SYNC_DROPPED, 0);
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

    public synchronized InputStream open() throws IOException {
        if (!pluggedIn) {
            throw new IOException("No such file or directory");
        }
        return new Connection();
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

    private final class Connection extends InputStream {
        private final int unplugsAtOpening = unplugs;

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
