package dev.wallkick.hal.linux;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIOException;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import com.sun.management.ThreadMXBean;
import dev.wallkick.hal.Frame;
import dev.wallkick.hal.display.DisplaySettings;
import dev.wallkick.hal.display.DisplayType;
import dev.wallkick.hal.display.DisplayWorker;
import dev.wallkick.hal.display.Displays;
import dev.wallkick.hal.mock.ManualClock;
import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.net.DatagramPacket;
import java.net.DatagramSocket;
import java.net.InetAddress;
import java.net.NetworkInterface;
import java.util.Arrays;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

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

    @ParameterizedTest
    @ValueSource(strings = {"127.0.0.1", "::1"})
    void refusedPacketsMakeNoGarbageAndAServerThatStartsGetsTheNextWhole(String host) throws IOException {
        InetAddress loopback = InetAddress.getByName(host);
        assumeTrue(NetworkInterface.getByInetAddress(loopback) != null);
        int port;
        try (DatagramSocket stopped = new DatagramSocket(0, loopback)) {
            port = stopped.getLocalPort();
        }
        UdpLink link = new UdpLink(host, port);
        byte[] data = {1, 2, 3};
        ThreadMXBean threads = (ThreadMXBean) ManagementFactory.getThreadMXBean();
        long allocated = 0;
        int refusals = 0;
        for (int round = 0; round < 2; round++) {
            long before = threads.getCurrentThreadAllocatedBytes();
            for (int frame = 0; frame < 500; frame++) {
                link.send(data, 3);
                refusals += link.takeRefusal() == null ? 0 : round;
            }
            allocated = threads.getCurrentThreadAllocatedBytes() - before;
        }
        assertThat(refusals).isPositive();
        assertThat(allocated).isZero();

        try (DatagramSocket server = new DatagramSocket(port, loopback)) {
            link.send(data, 2);
            assertThat(receive(server)).containsExactly(1, 2);
        }
        link.close();
        assertThatIOException().isThrownBy(() -> link.send(data, 3));
    }

    @ParameterizedTest
    @EnumSource(names = {"HUB75", "DDP"})
    void aPortWhereNothingListensIsAFaultUntilTheServerStarts(DisplayType type) throws IOException {
        int port;
        try (DatagramSocket stopped = new DatagramSocket(0, LOOPBACK)) {
            port = stopped.getLocalPort();
        }
        UdpLink link = new UdpLink(LOOPBACK.getHostAddress(), port);
        ManualClock clock = new ManualClock();
        DisplayWorker worker =
                new DisplayWorker("display", Displays.open(DisplaySettings.of(type, 16, 16), link, clock), clock);
        worker.offer(new Frame(16, 16));
        keepAlive(worker, clock);
        assertThat(worker.fault()).startsWith("Nothing listens on " + LOOPBACK.getHostAddress() + " port " + port);

        try (DatagramSocket server = new DatagramSocket(port, LOOPBACK)) {
            Frame next = new Frame(16, 16);
            next.set(0, 0, 0xFFFFFF);
            worker.offer(next);
            worker.step();
            assertThat(receive(server)).as("a frame that waited for no retry").isNotEmpty();
            keepAlive(worker, clock);
            assertThat(worker.fault()).isNull();
        }
        link.close();
    }

    private static void keepAlive(DisplayWorker worker, ManualClock clock) {
        for (int second = 0; second < 4; second++) {
            clock.advanceMillis(1000);
            worker.step();
        }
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
