package dev.wallkick.hal.linux;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIOException;

import com.sun.management.ThreadMXBean;
import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.net.DatagramPacket;
import java.net.DatagramSocket;
import java.net.InetAddress;
import java.util.Arrays;
import org.junit.jupiter.api.Test;

class UdpLinkTest {
    private static final InetAddress LOOPBACK = InetAddress.getLoopbackAddress();

    @Test
    void eachSendIsOneDatagramAndAllocatesNothing() throws IOException {
        try (DatagramSocket server = new DatagramSocket(0, LOOPBACK)) {
            UdpLink link = new UdpLink(LOOPBACK.getHostAddress(), server.getLocalPort());
            byte[] data = {1, 2, 3};
            link.send(data, 2);
            assertThat(receive(server)).containsExactly(1, 2);

            ThreadMXBean threads = (ThreadMXBean) ManagementFactory.getThreadMXBean();
            long allocated = 0;
            for (int round = 0; round < 2; round++) {
                long before = threads.getCurrentThreadAllocatedBytes();
                for (int frame = 0; frame < 20; frame++) {
                    link.send(data, 3);
                }
                allocated = threads.getCurrentThreadAllocatedBytes() - before;
            }

            assertThat(allocated).isZero();
            link.close();
            assertThatIOException().isThrownBy(() -> link.send(data, 3));
        }
    }

    @Test
    void serverThatRestartsGetsTheVeryNextFrame() throws IOException {
        int port;
        try (DatagramSocket stopped = new DatagramSocket(0, LOOPBACK)) {
            port = stopped.getLocalPort();
        }
        UdpLink link = new UdpLink(LOOPBACK.getHostAddress(), port);
        link.send(new byte[] {1}, 1);

        try (DatagramSocket server = new DatagramSocket(port, LOOPBACK)) {
            link.send(new byte[] {2}, 1);
            assertThat(receive(server)).containsExactly(2);
        }
        link.close();
    }

    @Test
    void badHostFailsTheSendAndNotTheOpening() {
        // A malformed address is refused without asking any name server.
        UdpLink link = new UdpLink("[::zz]", 1337);

        assertThatIOException().isThrownBy(() -> link.send(new byte[1], 1)).withMessageContaining("[::zz] is unknown");
    }

    private static byte[] receive(DatagramSocket server) throws IOException {
        DatagramPacket packet = new DatagramPacket(new byte[16], 16);
        server.setSoTimeout(30_000);
        server.receive(packet);
        return Arrays.copyOf(packet.getData(), packet.getLength());
    }
}
