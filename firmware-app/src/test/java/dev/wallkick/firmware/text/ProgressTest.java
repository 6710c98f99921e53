package dev.wallkick.firmware.text;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayOutputStream;
import java.io.PrintStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ProgressTest {
    private final ByteArrayOutputStream terminal = new ByteArrayOutputStream();
    private final Progress progress = new Progress("Work", new PrintStream(terminal, false, UTF_8));

    @Test
    void quickWorkShowsNothing() {
        progress.at(1, 2);
        progress.draw(Duration.ofMillis(1999));
        progress.close();
        assertThat(terminal.toString(UTF_8)).isEmpty();
    }

    @Test
    void longWorkKeepsToOneLineAndWipesIt() {
        progress.draw(Duration.ofSeconds(2));
        progress.at(1, 4);
        progress.draw(Duration.ofSeconds(3));
        progress.at(Long.MAX_VALUE, 4);
        progress.draw(Duration.ofSeconds(4));
        progress.close();
        assertThat(terminal.toString(UTF_8).split("\r+", -1))
                .containsExactly("", "Work: 2 s", "Work: 25%, 3 s", "Work: 100%, 4 s", " ".repeat(15), "");
    }

    @Test
    void aFileIsNoTerminal(@TempDir Path folder) throws Exception {
        assertThat(Progress.isTerminal(Files.createFile(folder.resolve("tty")).toString()))
                .isFalse();
    }
}
