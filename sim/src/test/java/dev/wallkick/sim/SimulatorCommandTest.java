package dev.wallkick.sim;

import static org.assertj.core.api.Assertions.assertThat;

import dev.wallkick.firmware.play.replay.ReplayFormat;
import dev.wallkick.hal.linux.FolderStorage;
import dev.wallkick.sim.machine.BotGames;
import dev.wallkick.sim.machine.Build;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Map;
import javax.imageio.ImageIO;
import javax.sound.sampled.AudioInputStream;
import javax.sound.sampled.AudioSystem;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SimulatorCommandTest {
    private static final String WALL = "--headless --example ws2812-16x16 --scale 3 ";

    @TempDir
    Path folder;

    private final StringWriter errors = new StringWriter();
    private final StringWriter results = new StringWriter();

    /** A word that starts with a slash is a file in the test's folder. */
    private int run(String line) {
        String[] args = Arrays.stream(line.split(" "))
                .map(word -> word.startsWith("/") ? folder + word : word)
                .toArray(String[]::new);
        return SimulatorCommand.commandLine()
                .setOut(new PrintWriter(results, true))
                .setErr(new PrintWriter(errors, true))
                .execute(args);
    }

    private byte[] saved(String line) throws IOException {
        assertThat(run(line + " /out")).as(errors.toString()).isZero();
        return Files.readAllBytes(folder.resolve("out"));
    }

    @Test
    void builtInCabinetGivesAPictureOfSixtyFourLedsSquare() throws IOException {
        saved("--headless --mode marathon --ticks 5 --png");
        BufferedImage picture = ImageIO.read(folder.resolve("out").toFile());
        assertThat(picture.getWidth()).isEqualTo(640).isEqualTo(picture.getHeight());
    }

    @Test
    void wavHoldsTheSpeakerForEveryTickWithNoSoundConfigured() throws Exception {
        String game = WALL + "--mode marathon --ticks 60 ";
        byte[] music = saved(game + "--wav");
        try (AudioInputStream wav =
                AudioSystem.getAudioInputStream(folder.resolve("out").toFile())) {
            assertThat(wav.getFormat().getSampleSizeInBits()).isEqualTo(16);
            assertThat((float) wav.getFrameLength()).isEqualTo(wav.getFormat().getFrameRate());
            assertThat(wav.readAllBytes()).contains(1, -1);
        }
        assertThat(saved(game + "--gif /film --wav")).isEqualTo(music);
        Files.writeString(folder.resolve("script"), "30 hard_drop\n");
        assertThat(saved(game + "--script /script --wav")).isNotEqualTo(music);
    }

    @Test
    void sameRunGivesTheSameBytesAndAnyOtherDoesNot() throws IOException {
        Files.writeString(folder.resolve("script"), "5 +left\n30 -left hard_drop\n");
        String game = WALL + "--mode marathon --ticks 60 ";
        for (String format : new String[] {"--png", "--gif"}) {
            byte[] first = saved(game + "--script /script " + format);
            assertThat(saved(game + "--script /script " + format)).isEqualTo(first);
            assertThat(saved(game + "--script /script --seed 7 " + format)).isNotEqualTo(first);
            assertThat(saved(game + format)).isNotEqualTo(first);
        }
    }

    @Test
    void replayRunsToItsEndUnlessToldOtherwise() throws IOException {
        Files.write(
                folder.resolve("game"),
                ReplayFormat.write(BotGames.marathon(Build.example("ws2812-16x16"), 1, match -> match.ticks() == 200)));
        byte[] whole = saved(WALL + "--replay /game --png");
        assertThat(saved(WALL + "--replay /game --ticks 260 --png")).isEqualTo(whole);
        assertThat(saved(WALL + "--replay /game --ticks 60 --png")).isNotEqualTo(whole);
        assertThat(saved(WALL + "--replay /game --from 250 --gif").length)
                .isLessThan(saved(WALL + "--replay /game --gif").length);

        Files.writeString(folder.resolve("script"), "5 start\n");
        assertThat(run(WALL + "--replay /game --script /script --png /out")).isEqualTo(2);
        assertThat(errors.toString()).contains("a replay brings its own presses");
    }

    @Test
    void configWithOnlyADisplayCanBePlayed() throws IOException {
        Files.writeString(folder.resolve("config"), "[display]\ntype = 'ws2812'\nwidth = 10\nheight = 20\n");
        Files.writeString(folder.resolve("script"), "5 hard_drop\n");
        saved("--headless --config /config --mode sprint --script /script --scale 1 --png");
        BufferedImage picture = ImageIO.read(folder.resolve("out").toFile());
        assertThat(picture.getRGB(4, 19) & 0xFFFFFF).as("a piece on the floor").isGreaterThan(0x40);
    }

    @Test
    void skippedDrillsAndWarningsAreToldWithNoWindow() throws IOException {
        Files.writeString(Files.createDirectory(folder.resolve("drills")).resolve("bad.drill"), "queue: Q\n");
        Files.writeString(folder.resolve("config"), """
                [display]
                type = 'ws2812'
                width = 10
                height = 20
                [gpio]
                left = 5
                [game]
                drills = 'drills'
                """);
        saved("--headless --config /config --ticks 0 --scale 1 --png");
        assertThat(errors.toString()).contains("skipped: ", "bad.drill:1: queue:", "warning: ", "has no right");
    }

    @Test
    void pinsAreTheSameEachTimeAndFollowTheLastPicture() throws IOException {
        byte[] first = saved("--headless --mode marathon --ticks 1 --pins");
        assertThat(results.toString()).contains("adafruit-hat", " Hz", "faults: none");
        assertThat(first).asString().contains(" gpio0 ", " gpio27 ");
        assertThat(saved("--headless --mode marathon --ticks 1 --pins")).isEqualTo(first);
        assertThat(saved("--headless --mode marathon --ticks 130 --pins")).isNotEqualTo(first);
    }

    @Test
    void pinsOfAPanelThatTheDriverLacksAreRefusedByName() throws IOException {
        String display = "[display]\ntype = 'hub75'\nwidth = 64\nhost = '127.0.0.1'\nboard = 'regular'\n";
        String table = "[hub75]\ndriver = 'server'\npanel_width = 64\npanel_height = 32\n";
        Files.writeString(folder.resolve("odd"), display + "height = 32\n" + table + "flags = '--led-multiplexing=3'");
        assertThat(run("--headless --config /odd --ticks 1 --pins /out")).isEqualTo(2);
        assertThat(errors.toString()).contains("--pins: ", "--led-multiplexing=3", "Flaschen-Taschen server");

        Files.writeString(folder.resolve("tall"), display + "height = 128\n");
        assertThat(run("--headless --config /tall --ticks 1 --pins /out")).isEqualTo(2);
        assertThat(errors.toString()).contains("128", "Describe its panels in a [hub75] table");
        assertThat(folder.resolve("out")).doesNotExist();
    }

    @Test
    void stateFolderKeepsTheGame() throws IOException {
        Files.writeString(folder.resolve("script"), "5 hard_drop\n");
        saved(WALL + "--mode marathon --script /script --state /state --png");
        assertThat(folder.resolve("state")).isDirectoryContaining("glob:**/latest.*");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            2 | --headless --ticks 1                              | --gif FILE or --wav FILE
            2 | --headless --png /out                             | Add --ticks N
            2 | --headless --ticks -1 --png /out                  | --ticks: -1 is below 0
            2 | --headless --ticks 5 --from 6 --gif /out          | Use 0 to 5
            2 | --headless --ticks 5 --from 1 --png /out          | Add --gif FILE
            2 | --headless --ticks 1 --scale 65 --png /out        | Use 1 to 64
            2 | --headless --ticks 18001 --gif /out               | at most 18000 ticks
            2 | --pins /out                                       | Add --headless
            2 | --headless --example ws2812-10x20 --ticks 1 --pins /out | this display is ws2812
            1 | --headless --ticks 0 --pins /none/out             | there is no such folder
            2 | --png /out                                        | Add --headless
            2 | --mode marathn                                    | there is no mode
            2 | --example wall                                    | ws2812-10x20
            2 | --example ws2812-10x20 --config /none             | Give one of them
            2 | --replay /none --seed 1                           | Give one alone
            2 | --config /none                                    | there is no such file
            1 | --headless --ticks 0 --scale 1 --png /none/out    | there is no such folder
            """)
    void mistakeGetsOneLine(int exitCode, String line, String message) {
        assertThat(run(line)).isEqualTo(exitCode);
        assertThat(errors.toString()).contains(message).hasLineCount(1);
        assertThat(folder).isEmptyDirectory();
    }

    @Test
    void usualStateFolderFollowsEachSystemsCustom() {
        Path home = Path.of("home");
        assertThat(StateFolder.on("Linux", home, Map.of())).isEqualTo(Path.of("home/.local/state/wallkick-sim"));
        assertThat(StateFolder.on("Linux", home, Map.of("XDG_STATE_HOME", "s"))).isEqualTo(Path.of("s/wallkick-sim"));
        assertThat(StateFolder.on("Windows 11", home, Map.of("LOCALAPPDATA", "l")))
                .isEqualTo(Path.of("l/wallkick-sim"));
        assertThat(StateFolder.on("Mac OS X", home, Map.of()))
                .isEqualTo(Path.of("home/Library/Application Support/wallkick-sim"));
    }

    @Test
    void secondWindowKeepsItsScoresBesideTheFirsts(@TempDir Path home) throws IOException {
        StringWriter notices = new StringWriter();
        Path usual = home.resolve("state");
        try (FolderStorage first = StateFolder.openFree(usual, new PrintWriter(notices));
                FolderStorage second = StateFolder.openFree(usual, new PrintWriter(notices))) {
            first.write("a", new byte[1]);
            second.write("b", new byte[1]);
        }
        assertThat(usual.resolve("a")).exists();
        assertThat(home.resolve("state-2/b")).exists();
        assertThat(notices.toString()).hasLineCount(1).contains("state-2");
    }
}
