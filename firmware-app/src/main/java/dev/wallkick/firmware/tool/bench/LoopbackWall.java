package dev.wallkick.firmware.tool.bench;

import java.io.IOException;
import java.net.DatagramPacket;
import java.net.DatagramSocket;
import java.net.InetAddress;
import java.net.SocketTimeoutException;
import java.util.stream.IntStream;

/** A 10x20 DDP panel on loopback. */
final class LoopbackWall extends Wall implements AutoCloseable {
    private static final int WIDTH = 10;
    private static final int HEIGHT = 20;
    private static final int HEADER_BYTES = 10;
    private static final int PIXEL_BYTES = 3;

    private final DatagramSocket socket = new DatagramSocket(0, InetAddress.getLoopbackAddress());
    private final byte[] bytes = new byte[HEADER_BYTES + WIDTH * HEIGHT * PIXEL_BYTES];
    private final DatagramPacket packet = new DatagramPacket(bytes, bytes.length);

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

    /** Waits for a frame with any pixel lit. */
    void awaitLight() throws IOException {
        do {
            nextFloor();
        } while (IntStream.range(HEADER_BYTES, bytes.length).allMatch(at -> bytes[at] == 0));
    }

    @Override
    Floor nextFloor() throws IOException {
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
        return new Floor(floor, System.nanoTime());
    }

    @Override
    public void close() {
        socket.close();
    }
}
