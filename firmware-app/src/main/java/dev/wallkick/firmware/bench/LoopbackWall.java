package dev.wallkick.firmware.bench;

import java.io.IOException;
import java.net.DatagramPacket;
import java.net.DatagramSocket;
import java.net.InetAddress;
import java.net.SocketTimeoutException;
import java.util.Random;
import java.util.concurrent.TimeUnit;

/** A 10x20 DDP panel on loopback, which times how long a press takes to move the ghost along its floor. */
final class LoopbackWall implements AutoCloseable {
    /** As many as fit into the first piece's fall. */
    static final int PRESSES_PER_GAME = 300;

    private static final int WIDTH = 10;
    private static final int HEIGHT = 20;
    private static final int HEADER_BYTES = 10;
    private static final int PIXEL_BYTES = 3;
    private static final int PATIENCE_MILLIS = 60_000;
    private static final long HOLD_NANOS = 15_000_000;
    private static final int FRAME_NANOS = (int) Figures.FRAME_NANOS;

    private final DatagramSocket socket = new DatagramSocket(0, InetAddress.getLoopbackAddress());
    private final byte[] bytes = new byte[HEADER_BYTES + WIDTH * HEIGHT * PIXEL_BYTES];
    private final DatagramPacket packet = new DatagramPacket(bytes, bytes.length);
    private final Random phases = new Random(1);

    interface Stick {
        void set(boolean left, boolean pressed) throws IOException;
    }

    LoopbackWall() throws IOException {
        socket.setSoTimeout(PATIENCE_MILLIS);
    }

    String host() {
        return socket.getLocalAddress().getHostAddress();
    }

    int port() {
        return socket.getLocalPort();
    }

    /** A config's first line. */
    String displayTable() {
        return "display = { type = 'ddp', width = " + WIDTH + ", height = " + HEIGHT + ", host = '" + host()
                + "', port = " + port() + " }\n";
    }

    /** Waits for a frame with anything lit on the floor, as a game's first has. Returns which columns are. */
    int awaitGhost() throws IOException {
        int floor;
        do {
            floor = nextFloor();
        } while (floor == 0);
        return floor;
    }

    /** Presses left and right by turns, each at a random moment of the frame. */
    void timePresses(Stick stick, int firstFloor, Samples nanos) throws IOException, InterruptedException {
        int floor = firstFloor;
        for (int press = 0; press < PRESSES_PER_GAME; press++) {
            TimeUnit.NANOSECONDS.sleep(HOLD_NANOS + phases.nextInt(FRAME_NANOS));
            boolean left = press % 2 == 0;
            floor = left ? floor >> 1 : floor << 1;
            long before = System.nanoTime();
            stick.set(left, true);
            while (nextFloor() != floor) {
                if (System.nanoTime() - before > TimeUnit.MILLISECONDS.toNanos(PATIENCE_MILLIS)) {
                    throw new IOException("The benchmark's piece did not move. Run it again on an idle machine.");
                }
            }
            nanos.add(System.nanoTime() - before);
            TimeUnit.NANOSECONDS.sleep(HOLD_NANOS);
            stick.set(left, false);
        }
    }

    private int nextFloor() throws IOException {
        try {
            socket.receive(packet);
        } catch (SocketTimeoutException silence) {
            throw new IOException("The benchmark's cabinet sent no picture. See its messages above.", silence);
        }
        int floor = 0;
        for (int x = 0; x < WIDTH; x++) {
            int pixel = bytes.length - (WIDTH - x) * PIXEL_BYTES;
            floor |= (bytes[pixel] | bytes[pixel + 1] | bytes[pixel + 2]) == 0 ? 0 : 1 << x;
        }
        return floor;
    }

    @Override
    public void close() {
        socket.close();
    }
}
