package dev.wallkick.firmware.tool;

import static org.assertj.core.api.Assertions.assertThat;

import dev.wallkick.firmware.store.Store;
import dev.wallkick.hal.mock.MockPlatform;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import picocli.CommandLine;

class CheckCommandTest {
    private static final Path GOLDEN = Path.of("src/test/resources/config/version-1.toml");

    private final StringWriter out = new StringWriter();
    private final StringWriter err = new StringWriter();

    private int check(Path config) {
        return run("check", "--config", config.toString());
    }

    private int run(String... args) {
        return Main.commandLine(args)
                .setOut(new PrintWriter(out))
                .setErr(new PrintWriter(err))
                .execute(args);
    }

    @Test
    void anExampleIsListedInFullAndInAFixedOrder() throws Exception {
        assertThat(check(Path.of("../examples/ws2812-10x20.toml"))).isZero();
        assertThat(out.toString()).isEqualToNormalizingNewlines(Files.readString(GOLDEN));
        assertThat(err.toString()).isEmpty();
    }

    @Test
    void aScoreFileGivenAsTheConfigIsNamedAndLeftAlone(@TempDir Path folder) throws Exception {
        byte[] scores = {'W', 'K', 'S', 1, 0, 0, 0, 7, (byte) 0xC3};
        Path file = Files.write(folder.resolve("scores"), scores);
        assertThat(check(file)).isEqualTo(2);
        assertThat(err.toString())
                .startsWith(file + ":1: this is not a text file.")
                .hasLineCount(1);
        assertThat(out.toString()).isEmpty();
        assertThat(file).hasBinaryContent(scores);
    }

    @Test
    void aSkippedDrillIsReportedWithoutFailingTheCheck(@TempDir Path folder) throws Exception {
        Path drill = Files.writeString(folder.resolve("mine.drill"), "\nnonsense");
        String text = "[display]\ntype = 'apa102'\nwidth = 16\nheight = 16\n[game]\ndrills = '.'";
        assertThat(check(Files.writeString(folder.resolve("cabinet.toml"), text)))
                .isZero();
        assertThat(err.toString()).contains("skipped: ", drill.getFileName() + ":2:");
        assertThat(out.toString()).contains("type = \"apa102\"");
    }

    @Test
    void anOversightIsAWarningAndNoFailure(@TempDir Path folder) throws Exception {
        String text = "[display]\ntype = 'apa102'\nwidth = 16\nheight = 16\n[operator]\nfree_play = false";
        Path file = Files.writeString(folder.resolve("cabinet.toml"), text);
        assertThat(check(file)).isZero();
        assertThat(err.toString()).startsWith("warning: " + file + ":6: operator.free_play: ");
    }

    @Test
    void aDrillWithTheWrongExtensionIsNamedButABackupIsNot(@TempDir Path folder) throws Exception {
        for (String name :
                List.of("roof.drill.txt", "roof.dril", "roof.drill.bak", "roof.drill~", "notes.txt", "drill", "a.d")) {
            Files.writeString(folder.resolve(name), "");
        }
        String text = "[display]\ntype = 'apa102'\nwidth = 16\nheight = 16\n[game]\ndrills = '.'";
        assertThat(check(Files.writeString(folder.resolve("cabinet.toml"), text)))
                .isZero();
        assertThat(err.toString())
                .hasLineCount(2)
                .contains("roof.drill.txt: its name does not end in .drill.", "roof.dril: ");
    }

    @ParameterizedTest
    @CsvSource({"dt-cannon, 'piece 14, T 2 1 1, needs an anticlockwise turn'", "mko, holds a piece"})
    void anOpenerThatNeedsAMissingButtonIsNamed(String name, String message, @TempDir Path folder) throws Exception {
        Files.copy(
                Path.of("src/main/resources/dev/wallkick/firmware/play/drill/" + name + ".drill"),
                folder.resolve("a.drill"));
        String text =
                "[display]\ntype = 'apa102'\nwidth = 10\nheight = 20\n[game]\ndrills = '.'\n[controls]\nscheme = 'four-button'\nhold_chord = false";

        assertThat(check(Files.writeString(folder.resolve("cabinet.toml"), text)))
                .isZero();
        assertThat(err.toString()).hasLineCount(1).contains(message);
    }

    @ParameterizedTest
    @ValueSource(strings = {"[controls]\nscheme = 'four-button'", "[usb]\ndevice = 'pad'\nrotate_ccw = []"})
    void aDrillThatNeedsAMissingTurnButtonIsNamed(String controls, @TempDir Path folder) throws Exception {
        Files.copy(
                Path.of("src/main/resources/dev/wallkick/firmware/play/drill/dtd.drill"), folder.resolve("dtd.drill"));
        String text = "[display]\ntype = 'apa102'\nwidth = 10\nheight = 20\n[game]\ndrills = '.'\n";
        assertThat(check(Files.writeString(folder.resolve("cabinet.toml"), text)))
                .isZero();
        assertThat(err.toString()).isEmpty();
        assertThat(check(Files.writeString(folder.resolve("cabinet.toml"), text + controls)))
                .isZero();
        assertThat(err.toString()).hasLineCount(1).contains("dtd.drill:", "needs an anticlockwise turn");
    }

    @Test
    void withNoConfigNamedItChecksTheInstalledOne() {
        CommandLine check =
                Main.commandLine("check").parseArgs("check").asCommandLineList().get(1);
        assertThat(check.getCommandSpec().findOption("--config").<Path>getValue())
                .isEqualTo(Path.of("/etc/wallkick/cabinet.toml"));
    }

    @Test
    void whatTheServiceMenuOverridesIsSaidUntilTheChoiceLapses(@TempDir Path state) throws Exception {
        MockPlatform platform = new MockPlatform();
        Store store = Store.open(platform.storage(), platform.clock());
        store.choose("brightness", "50", "80");
        store.choose("free_play", "on", "off");
        store.choose("volume", "35", "10");
        store.choose("theme", "standard", "deleted");
        assertThat(store.worker().flush()).isTrue();
        for (String name : List.of("scores-a.db", "scores-b.db")) {
            Files.write(state.resolve(name), platform.storage().read(name));
        }
        Path config =
                Files.writeString(state.resolve("cabinet.toml"), "[display]\ntype = 'apa102'\nwidth = 16\nheight = 16");
        assertThat(run("check", "--config", config.toString(), "--state", state.toString()))
                .isZero();
        assertThat(err.toString())
                .hasLineCount(2)
                .contains(
                        "overrides display.brightness: it is 80, not 50.",
                        "overrides operator.free_play: it is off, not on.");
    }
}
