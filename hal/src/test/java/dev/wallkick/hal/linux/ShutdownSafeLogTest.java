package dev.wallkick.hal.linux;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.tinylog.Logger;

class ShutdownSafeLogTest {
    /** Logs its arguments, and one line more while it stops. */
    static final class Program {
        public static void main(String[] args) {
            Runtime.getRuntime().addShutdownHook(new Thread(() -> Logger.warn("The {} is full", "card")));
            for (String line : args) {
                Logger.info("{}", line);
                Logger.debug("Not shown");
            }
            System.exit(0);
        }

        private Program() {}
    }

    @Test
    void firstLineMayComeDuringTheShutdown() throws IOException {
        assertThat(standardErrorOf()).containsExactly("WARN: The card is full");
    }

    @Test
    void linesThatAreQueuedAtTheExitAreWritten() throws IOException {
        assertThat(standardErrorOf("Stopping")).containsExactlyInAnyOrder("INFO: Stopping", "WARN: The card is full");
    }

    private static List<String> standardErrorOf(String... lines) throws IOException {
        ProcessBuilder builder = OtherJvm.running("-XX:+UseSerialGC", Program.class, lines);
        byte[] errors = builder.start().getErrorStream().readAllBytes();
        return new String(errors, StandardCharsets.UTF_8).lines().toList();
    }
}
