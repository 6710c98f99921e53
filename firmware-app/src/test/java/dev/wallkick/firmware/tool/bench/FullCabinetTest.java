package dev.wallkick.firmware.tool.bench;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.wallkick.firmware.store.ManyGames;
import dev.wallkick.firmware.tool.Main;
import java.io.IOException;
import java.io.InputStream;
import java.net.InetAddress;
import java.net.Proxy;
import java.net.ServerSocket;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

/** Real processes, in the service's heap. */
@Tag("slow")
class FullCabinetTest {
    private static final List<String> FLAGS = List.of(
            "-XX:+UseSerialGC",
            "-Xmx16m",
            "-Xmn1m",
            "-XX:TieredStopAtLevel=1",
            "-XX:+ExitOnOutOfMemoryError",
            "-XX:+DisplayVMOutputToStderr");

    @Test
    @Timeout(180)
    void aRenameAmongEightThousandScoresLeavesTheCabinetRunning(@TempDir Path folder) throws Exception {
        Path state = folder.resolve("state");
        ManyGames.fill(state, 8000, 800);
        int port;
        try (ServerSocket probe = new ServerSocket(0, 1, InetAddress.getLoopbackAddress())) {
            port = probe.getLocalPort();
        }
        String board = "http://127.0.0.1:" + port;
        try (LoopbackWall wall = new LoopbackWall()) {
            Path config = Files.writeString(folder.resolve("cabinet.toml"), wall.displayTable() + """
                    usb.device = '/dev/stdin'
                    sound.output = 'null'
                    scoreboard.listen = '127.0.0.1:%d'
                    """.formatted(port));
            Process cabinet = wallkick("run", "--config=" + config, "--state=" + state);
            try {
                awaitOnPage(cabinet, board + "/scores.json", "\"ultra\"");
                awaitOnPage(cabinet, board + "/tables.json", "\"ultra\"");
                assertThat(wallkick("scores", "rename", "ultra", "1", "ZED", "--state=" + state)
                                .waitFor())
                        .isZero();
                assertThat(awaitOnPage(cabinet, board + "/scores.json", "\"ZED\"")
                                .split("\"mode\"", -1))
                        .hasSize(8001);
                awaitOnPage(cabinet, board + "/tables.json", "\"ZED\"");
            } finally {
                cabinet.destroyForcibly().waitFor();
            }
        }
    }

    private static String awaitOnPage(Process cabinet, String address, String text) throws InterruptedException {
        String page = "";
        while (!page.contains(text)) {
            assertThat(cabinet.isAlive()).as("the cabinet is running").isTrue();
            Thread.sleep(200);
            try (InputStream in =
                    URI.create(address).toURL().openConnection(Proxy.NO_PROXY).getInputStream()) {
                page = new String(in.readAllBytes(), UTF_8);
            } catch (IOException notYetListening) {
                page = "";
            }
        }
        return page;
    }

    private static Process wallkick(String... words) throws IOException {
        Stream<String> main = Stream.of("-cp", System.getProperty("java.class.path"), Main.class.getName());
        return ProcessBench.java(FLAGS, Stream.concat(main, Stream.of(words)).toList())
                .start();
    }
}
