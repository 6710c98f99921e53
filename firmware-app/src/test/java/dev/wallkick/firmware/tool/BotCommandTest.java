package dev.wallkick.firmware.tool;

import static org.assertj.core.api.Assertions.assertThat;

import dev.wallkick.firmware.play.replay.Playback;
import dev.wallkick.firmware.play.replay.ReplayFormat;
import dev.wallkick.firmware.text.BadInputException;
import dev.wallkick.firmware.tool.analyze.ResultLine;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class BotCommandTest {
    private final StringWriter out = new StringWriter();
    private final StringWriter err = new StringWriter();

    @TempDir
    Path folder;

    private int run(String... args) {
        return Main.commandLine(args)
                .setOut(new PrintWriter(out, true))
                .setErr(new PrintWriter(err, true))
                .execute(args);
    }

    @ParameterizedTest
    @CsvSource({
        "marathon, 999, true",
        "endless, 8, false",
        "sprint, 8, false",
        "ultra, 8, false",
        "versus, 999, false",
        "dig, 999, true",
        "drill, 99, true"
    })
    void eachModeRecordsASmallReplayOfWhatItPrints(String mode, String lines, boolean completed)
            throws IOException, BadInputException {
        Path file = folder.resolve("game.wkr");

        assertThat(run("bot", "--mode", mode, "--seed", "12", "--lines", lines, "--record", file.toString()))
                .isZero();

        assertThat(out.toString()).contains("\"topped_out\":false", "\"completed\":" + completed, "\"attack\":");
        assertThat(Files.size(file)).isLessThan(12_000);
        Playback playback = new Playback(ReplayFormat.read(Files.readAllBytes(file), "game.wkr"));
        playback.runToEnd();
        assertThat(playback.reachedRecordedResult()).isTrue();
        assertThat(out.toString().strip()).isEqualTo(ResultLine.of(playback.match()));
    }

    @Test
    void solvesAUsersDrill() throws IOException {
        Path file = Files.writeString(folder.resolve("my.drill"), "queue: I\ngoal: single\nboard:\nX....X\n");

        assertThat(run("bot", "--mode", "drill", "--drill", file.toString())).isZero();
        assertThat(out.toString()).contains("\"lines\":1,", "\"completed\":true");
    }

    @Test
    void turnsByHalfWhereADrillNeedsIt() throws IOException {
        Path file = Files.writeString(
                folder.resolve("flip.drill"), "queue: L\ngoal: double\nboard:\nXXX....XXX\nXXXXX.XXXX\nXXXXX..XXX\n");

        assertThat(run("bot", "--mode", "drill", "--drill", file.toString())).isZero();
        assertThat(out.toString()).contains("\"lines\":2,", "\"completed\":true");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            bot --mode marathn               | there is no mode "marathn"
            bot --mode classic               | plays only the modern rules
            bot --mode sprint --lines 0      | --lines: 0 is too few
            bot --mode sprint --drill absent | Use --mode drill
            bot --mode drill --drill absent  | absent: there is no such file
            """)
    void badUsageIsExplained(String args, String message) {
        assertThat(run(args.split(" "))).isEqualTo(2);
        assertThat(err.toString()).contains(message);
        assertThat(out.toString()).isEmpty();
    }

    @Test
    void aReplayThatCannotBeSavedFailsAfterTheResult() {
        assertThat(run("bot", "--mode", "drill", "--record", folder.toString())).isEqualTo(1);
        assertThat(out.toString()).contains("\"completed\":true");
        assertThat(err.toString()).contains("the replay cannot be written");
    }
}
