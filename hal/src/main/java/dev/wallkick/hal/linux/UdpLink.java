package dev.wallkick.hal.linux;

import dev.wallkick.hal.Link;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.PortUnreachableException;
import java.net.UnknownHostException;
import java.nio.ByteBuffer;
import java.nio.channels.DatagramChannel;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;

/** Datagrams to a network display. The name is looked up by the first send, and again after any failure. */
final class UdpLink implements Link, Resource {
    private static final int MAX_DATAGRAM_BYTES = 65_507;
    private static final long LOOKUP_SECONDS = 30;

    private final String host;
    private final int port;
    private final String refusal;
    private final ByteBuffer datagram = ByteBuffer.allocateDirect(MAX_DATAGRAM_BYTES);

    private final CountDownLatch closed = new CountDownLatch(1);
    private boolean following;
    private boolean refused;
    private volatile @Nullable DatagramChannel channel;

    /** Takes over from the channel at its first refusal, so that a display that listens needs no native code. */
    private volatile @Nullable QuietSocket quiet;

    private volatile @Nullable InetAddress address;
    private volatile boolean moved;

    UdpLink(String host, int port) {
        this.host = host;
        this.port = port;
        refusal = "Nothing listens on " + host + " port " + port + ". Start the display's server, or check the port";
    }

    @Override
    public int maxBytes() {
        return MAX_DATAGRAM_BYTES;
    }

    @Override
    public void send(byte[] data, int length) throws IOException {
        try {
            DatagramChannel open = channel;
            write(open == null || moved ? connect() : open, data, length);
        } catch (UnknownHostException unknown) {
            throw new IOException("the name " + host + " is unknown. Check the display's host", unknown);
        } catch (IOException failure) {
            disconnect();
            throw new IOException(host + " port " + port + ": " + failure.getMessage(), failure);
        }
    }

    @Override
    public @Nullable String takeRefusal() {
        if (!refused) {
            return null;
        }
        refused = false;
        return refusal;
    }

    @Override
    public void close() {
        closed.countDown();
        disconnect();
    }

    private void write(DatagramChannel open, byte[] data, int length) throws IOException {
        datagram.clear().put(data, 0, length).flip();
        QuietSocket socket = quiet;
        if (socket != null) {
            refused |= socket.send(datagram);
            return;
        }
        try {
            open.write(datagram);
        } catch (PortUnreachableException unreachable) {
            // The refusal was of an earlier datagram, and the server may have started since.
            refused = true;
            quiet = QuietSocket.connect(((InetSocketAddress) open.getRemoteAddress()).getAddress(), port);
            write(open, data, length);
        }
    }

    private DatagramChannel connect() throws IOException {
        disconnect();
        moved = false;
        if (closed.getCount() == 0) {
            throw new IOException("the link is closed");
        }
        InetAddress found = InetAddress.getByName(host);
        address = found;
        DatagramChannel open = DatagramChannel.open();
        channel = open;
        open.connect(new InetSocketAddress(found, port));
        if (!following && !host.equals(found.getHostAddress())) {
            following = true;
            new NameFollower().start();
        }
        return open;
    }

    private void disconnect() {
        DatagramChannel old = channel;
        channel = null;
        QuietSocket socket = quiet;
        quiet = null;
        if (socket != null) {
            socket.close();
        }
        try {
            if (old != null) {
                old.close();
            }
        } catch (IOException ignored) {
            // A datagram socket has nothing to flush.
        }
    }

    /** No send fails when a display gets a new address, so its name is watched, where a slow answer delays no frame. */
    private final class NameFollower extends Thread {
        NameFollower() {
            super("wallkick-names");
            setDaemon(true);
        }

        @Override
        public void run() {
            try {
                while (!closed.await(LOOKUP_SECONDS, TimeUnit.SECONDS)) {
                    if (hasMoved()) {
                        moved = true;
                    }
                }
            } catch (InterruptedException interrupted) {
                interrupt();
            }
        }

        private boolean hasMoved() {
            try {
                return !InetAddress.getByName(host).equals(address);
            } catch (UnknownHostException unknownForNow) {
                return false;
            }
        }
    }
}
