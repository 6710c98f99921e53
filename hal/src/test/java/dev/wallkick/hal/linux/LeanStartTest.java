package dev.wallkick.hal.linux;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.net.DatagramSocket;
import java.net.InetAddress;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

@EnabledOnOs(OS.LINUX)
class LeanStartTest {
    /** Uses all that a cabinet with a network display and USB buttons does. */
    static final class Program {
        public static void main(String[] args) throws IOException {
            Path folder = Path.of(args[0]);
            String device = Files.createFile(folder.resolve("encoder")).toString();
            InetAddress loopback = InetAddress.getLoopbackAddress();
            try (DatagramSocket server = new DatagramSocket(0, loopback);
                    LinuxPlatform platform = LinuxPlatform.open(folder)) {
                platform.udp(loopback.getHostAddress(), server.getLocalPort()).send(new byte[1], 1);
                platform.connect(device, false).close();
                platform.axisRange(device, 0);
                platform.storage().write("scores", new byte[1]);
                platform.watchdog().ready();
            }
        }

        private Program() {}
    }

    @Test
    void networkCabinetLoadsNeitherPi4jNorJnaNorTheLog(@TempDir Path folder) throws IOException, InterruptedException {
        Process process = OtherJvm.running("-verbose:class", Program.class, folder.toString())
                .redirectError(ProcessBuilder.Redirect.INHERIT)
                .start();
        String loaded = new String(process.getInputStream().readAllBytes(), StandardCharsets.UTF_8);

        assertThat(process.waitFor()).isZero();
        assertThat(loaded.lines())
                .anyMatch(line -> line.contains(UdpLink.class.getName()))
                .noneMatch(line -> line.contains(" com.pi4j."))
                .noneMatch(line -> line.contains(" com.sun.jna."))
                .noneMatch(line -> line.contains(" org.tinylog."));
    }
}
