package dev.wallkick.hal.linux;

import com.sun.jna.Native;
import java.io.IOException;
import java.net.Inet6Address;
import java.net.InetAddress;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import org.jspecify.annotations.Nullable;

/** A UDP socket that tells of a refusal without making garbage. Java's own makes an exception for each. */
final class QuietSocket {
    private static final short IPV4 = 2;
    private static final short IPV6 = 10;
    private static final int DATAGRAM = 2;
    private static final int ADDRESS_BYTES = 28;
    private static final int INTERRUPTED = 4;
    private static final int REFUSED = 111;

    private int descriptor;

    private QuietSocket(int descriptor) {
        this.descriptor = descriptor;
    }

    /** Null on a machine that cannot make one. */
    static @Nullable QuietSocket connect(InetAddress host, int port) {
        short family = host instanceof Inet6Address ? IPV6 : IPV4;
        ByteBuffer address = ByteBuffer.allocate(ADDRESS_BYTES).order(ByteOrder.nativeOrder());
        address.putShort(family).put((byte) (port >> Byte.SIZE)).put((byte) port);
        if (host instanceof Inet6Address scoped) {
            address.putInt(0).put(host.getAddress()).putInt(scoped.getScopeId());
        } else {
            address.put(host.getAddress());
        }
        try {
            QuietSocket socket = new QuietSocket(LibC.socket(family, DATAGRAM | LibC.CLOSE_ON_EXEC, 0));
            if (LibC.connect(socket.descriptor, address.array(), ADDRESS_BYTES) == 0) {
                return socket;
            }
            socket.close();
            return null;
        } catch (LinkageError noJna) {
            return null;
        }
    }

    /** Sends all of a direct buffer, and returns whether an earlier datagram was refused. */
    synchronized boolean send(ByteBuffer datagram) throws IOException {
        boolean refused = false;
        // A send that reports a refusal has sent nothing, so the tries cannot outnumber the datagrams before it.
        while (LibC.send(descriptor, datagram, datagram.limit(), 0) < 0) {
            int error = Native.getLastError();
            if (error != REFUSED && error != INTERRUPTED) {
                throw new IOException("the system would not send (error " + error + ")");
            }
            refused |= error == REFUSED;
        }
        return refused;
    }

    synchronized void close() {
        LibC.close(descriptor);
        descriptor = -1;
    }
}
