package dev.wallkick.hal.linux;

import static org.assertj.core.api.Assertions.assertThat;

import com.sun.jna.Function;
import dev.wallkick.hal.Button;
import dev.wallkick.hal.Edge;
import dev.wallkick.hal.input.InputSettings;
import dev.wallkick.hal.input.Inputs;
import dev.wallkick.hal.input.UsbSettings;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;
import java.util.concurrent.TimeUnit;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

/** The blocking reader on its own thread, the real clock and real files. */
@EnabledOnOs(OS.LINUX)
@Timeout(value = 60, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
class FifoDeviceTest {
    private static final byte[] LEFT_DOWN = HexFormat.of().parseHex("00".repeat(16) + "0100690001000000");
    private static final byte[] LEFT_UP = HexFormat.of().parseHex("00".repeat(16) + "0100690000000000");
    private static final int PRESS = Edge.of(0, Button.LEFT, true);
    private static final int RELEASE = Edge.of(0, Button.LEFT, false);

    private final LinuxPlatform platform = LinuxPlatform.withoutState();
    private final Path device;
    private final Inputs inputs;
    private final Thread reader;

    FifoDeviceTest(@TempDir Path folder) throws IOException {
        device = folder.resolve("encoder");
        inputs = Inputs.open(new InputSettings(List.of(), List.of(UsbSettings.of(0, device.toString()))), platform);
        List<Thread> threads = new ArrayList<>();
        inputs.start((name, job) -> threads.add(new Thread(job)));
        reader = threads.get(0);
        reader.setDaemon(true);
    }

    @AfterEach
    void close() throws InterruptedException {
        inputs.close();
        platform.close();
        reader.join();
    }

    @Test
    void writerThatLeavesLetsGoAndEveryLaterWriterIsHeard() throws IOException {
        makeFifo();
        reader.start();
        for (int writers = 0; writers < 20; writers++) {
            try (OutputStream writer = Files.newOutputStream(device)) {
                writer.write(LEFT_DOWN);
                assertThat(awaitEdge()).isEqualTo(PRESS);
            }
            assertThat(awaitEdge()).isEqualTo(RELEASE);
        }
    }

    @Test
    void fifoThatIsReplacedIsOpenedAfresh() throws IOException {
        makeFifo();
        reader.start();
        Files.newOutputStream(device).close();

        Files.delete(device);
        makeFifo();
        Files.write(device, LEFT_DOWN);

        assertThat(awaitEdge()).isEqualTo(PRESS);
    }

    @Test
    void ordinaryFileIsFollowedAndNotPlayedAgain() throws IOException {
        Files.write(device, LEFT_DOWN);
        reader.start();
        assertThat(awaitEdge()).isEqualTo(PRESS);

        Files.write(device, LEFT_UP, StandardOpenOption.APPEND);

        assertThat(awaitEdge()).isEqualTo(RELEASE);
        assertThat(inputs.nextEdge()).isEqualTo(Edge.NONE);
    }

    private void makeFifo() {
        assertThat(Function.getFunction("c", "mkfifo").invokeInt(new Object[] {device.toString(), 0x180}))
                .isZero();
    }

    /** Only the edge's own wake can end this sleep before the test times out. */
    private int awaitEdge() {
        int edge = inputs.nextEdge();
        while (edge == Edge.NONE) {
            platform.clock().sleepUntil(platform.clock().nanos() + TimeUnit.HOURS.toNanos(1));
            edge = inputs.nextEdge();
        }
        return edge;
    }
}
