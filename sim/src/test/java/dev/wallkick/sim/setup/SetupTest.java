package dev.wallkick.sim.setup;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.wallkick.firmware.cabinet.Cabinet;
import dev.wallkick.firmware.config.Config;
import dev.wallkick.firmware.text.BadInputException;
import dev.wallkick.firmware.tool.host.Installation;
import dev.wallkick.firmware.tool.setup.Wizard;
import dev.wallkick.hal.Button;
import dev.wallkick.hal.display.Connection;
import dev.wallkick.hal.display.DisplaySettings;
import dev.wallkick.hal.display.DisplayType;
import dev.wallkick.hal.display.Hub75Board;
import dev.wallkick.hal.input.GpioSettings;
import dev.wallkick.hal.input.InputSettings;
import dev.wallkick.hal.mock.MockPlatform;
import dev.wallkick.sim.rig.Rig;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

/** What the wizard does to the machine: its boot files, its one reboot and its services. */
@Timeout(value = 120, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
class SetupTest {
    private static final DisplaySettings WALL = DisplaySettings.of(DisplayType.WS2812, 10, 20);
    private static final GpioSettings FOUR_BUTTONS =
            GpioSettings.of(0, Map.of(Button.LEFT, 13, Button.RIGHT, 6, Button.SOFT_DROP, 16, Button.ROTATE_CW, 17));
    private static final InputSettings BUTTONS = new InputSettings(List.of(FOUR_BUTTONS), List.of());
    private static final String READY_BOOT = "dtparam=spi=on\ncore_freq_fixed=1\n";

    @TempDir
    Path root;

    private StockPi pi;
    private Rig rig = new Rig(WALL, BUTTONS);

    @BeforeEach
    void flashCard() throws IOException {
        pi = new StockPi(root);
    }

    @Test
    void anI2sAmplifierGetsItsOverlayAndKeepsItsPins() throws Exception {
        Maker before = new Maker(rig).always("speaker", "i2s max");
        assertThat(pi.setup(before, rig)).isFalse();
        assertThat(before.transcript()).contains("header pins 12, 35 and 40", "+ dtoverlay=max98357a,no-sdmode");

        pi.boot();
        Maker after = new Maker(rig);
        assertThat(pi.setup(after, rig)).isTrue();
        assertThat(after.transcript()).contains(" 16, 17, 22, ");
        assertThat(pi.verdict()).contains("there is a sound card for plughw:CARD=MAX98357A", "Nothing to mend.");
    }

    @Test
    void i2sIsNotOfferedWhereItsPinsAreTaken() throws Exception {
        Maker maker = new Maker(rig).always("buzzer", "19");
        pi.setup(maker, rig);
        assertThat(maker.transcript()).contains("speaker? (Headphones, none)");
    }

    @Test
    void aStockCardTakesOneRebootAndEndsWithTheGameRunning() throws Exception {
        Maker before = new Maker(rig).always("buzzer", "12").first("speaker", "head");
        assertThat(pi.setup(before, rig)).isFalse();
        assertThat(before.transcript())
                .contains("+ dtparam=spi=on", "+ dtparam=audio=off", "+ dtoverlay=pwm,pin=12", "+ core_freq_min=500")
                .contains("spidev.bufsiz=65536", "The jack shares its hardware")
                .doesNotContain("What colour");
        assertThat(pi.orders).containsExactly("stop wallkick", "disable wallkick", "reboot");
        String edited = pi.host.read(StockPi.BOOT);

        Maker tooSoon = new Maker(rig);
        assertThat(pi.setup(tooSoon, rig)).isFalse();
        assertThat(tooSoon.transcript()).contains("must reboot").doesNotContain("What colour", "Make these");

        pi.boot();
        Maker after = new Maker(rig);
        assertThat(pi.setup(after, rig)).isTrue();
        assertThat(after.transcript()).doesNotContain("What type", "buzzer", "Make these");
        assertThat(pi.verdict()).contains("Nothing to mend.", "The game is running");
        assertThat(pi.orders).endsWith("enable wallkick", "restart wallkick");
        assertThat(pi.host.read(StockPi.BOOT)).isEqualTo(edited);
        Config config = Config.load(pi.config());
        assertThat(config.display()).isEqualTo(WALL);
        assertThat(config.sound().pin()).isEqualTo(12);
        assertThat(pi.config().getParent().toFile().list()).containsOnly("cabinet.toml", "cabinet.toml.bak");
    }

    @Test
    void anUnpinnedClockLightsNothingUnlessOverridden() throws Exception {
        pi.write(StockPi.BOOT, "dtparam=spi=on\n");
        pi.boot();
        Maker careful = new Maker(rig).always("Make these", "no").always("all the same", "no");
        assertThat(pi.setup(careful, rig)).isFalse();
        assertThat(careful.transcript()).contains("past the current limit").doesNotContain("What colour");
        assertThat(pi.host.read(StockPi.BOOT)).isEqualTo("dtparam=spi=on");

        assertThat(pi.setup(new Maker(rig).always("Make these", "no").always("all the same", "yes"), rig))
                .isTrue();
        assertThat(pi.verdict()).contains("warn  core clock");
        assertThat(Config.load(pi.config()).display()).isEqualTo(WALL.ignoringCoreClock());
    }

    @Test
    void aGameThatWillNotStartIsAFailure() throws Exception {
        StringWriter report = new StringWriter();
        try (Installation installation = new Installation(pi.host, words -> !words[0].equals("restart"))) {
            assertThat(Wizard.finish(installation, pi.config(), root, new MockPlatform(), new PrintWriter(report)))
                    .isFalse();
        }
        assertThat(report.toString()).contains("The game did not start");
    }

    @Test
    void aFaultOfTheMachineIsShownUnderFaults() throws Exception {
        assertThat(faultsPage("The core clock moves."))
                .isEqualTo(faultsPage("The core clock moves."))
                .isNotEqualTo(faultsPage("Something else."));
    }

    /** The service menu opens at FAULTS when there is one. */
    private static List<Integer> faultsPage(String fault) throws Exception {
        Config config = Config.parse(
                "c.toml", "[display]\ntype='apa102'\nwidth=64\nheight=32\n[gpio]\nservice=25\nrotate_cw=17");
        Rig rig = new Rig(config.display(), config.inputs());
        try (Cabinet cabinet = Cabinet.assemble(config, rig)) {
            cabinet.warnOf(fault);
            for (int millis = 0; millis < 1000; millis++) {
                rig.set(0, Button.SERVICE, millis / 100 == 1);
                rig.set(0, Button.ROTATE_CW, millis / 100 == 6);
                rig.clock().advanceMillis(1);
                cabinet.step();
            }
            return IntStream.range(0, 64 * 32)
                    .mapToObj(led -> rig.panel().light(led % 64, led / 64))
                    .toList();
        }
    }

    @Test
    void aGameThatWasStoppedRunsAgainIfThePersonLeaves() throws Exception {
        pi.write(StockPi.BOOT, READY_BOOT);
        pi.boot();
        pi.obey("start", "wallkick");

        assertThatThrownBy(() -> pi.setup(new Maker(rig).leavingAfter(4), rig)).isInstanceOf(BadInputException.class);
        assertThat(pi.orders).contains("stop wallkick");
        assertThat(pi.gameRuns()).isTrue();
    }

    @Test
    void aPanelThatProvesTooLargeForTheSpiBufferIsOfferedALargerOne() throws Exception {
        pi.write(StockPi.BOOT, READY_BOOT);
        pi.boot();
        rig = new Rig(DisplaySettings.of(DisplayType.WS2812, 32, 32), BUTTONS);
        rig.panel().setMaxBytes(4096);

        assertThat(pi.setup(new Maker(rig), rig)).isFalse();
        assertThat(pi.host.read(StockPi.COMMAND_LINE)).endsWith("rootwait spidev.bufsiz=65536");
        assertThat(pi.orders).endsWith("reboot");
    }

    @Test
    void theLargerBufferHoldsTheWholeWall() throws Exception {
        pi.write(StockPi.BOOT, READY_BOOT);
        pi.boot();
        rig = new Rig(DisplaySettings.of(DisplayType.WS2812, 100, 64), BUTTONS);
        rig.panel().setMaxBytes(4096);

        assertThat(pi.setup(new Maker(rig).always("as it hangs", "100x64"), rig))
                .isFalse();
        assertThat(pi.host.read(StockPi.COMMAND_LINE)).endsWith("spidev.bufsiz=76940");
    }

    @Test
    void pinsThatAnOverlayHasAreNeitherOfferedNorListenedOn() throws Exception {
        pi.write(StockPi.BOOT, READY_BOOT + "dtoverlay=hifiberry-dac\n");
        pi.boot();
        Maker maker = new Maker(rig);

        assertThat(pi.setup(maker, rig)).isTrue();
        assertThat(maker.transcript()).contains("buzzer? (12, 13, none)", " 16, 17, 22, ");
    }

    @Test
    void aPcIsAskedNothingAboutTheHeader() throws Exception {
        pi.write("/proc/device-tree/model", "");
        rig = new Rig(DisplaySettings.of(DisplayType.DDP, 16, 16).withHost("127.0.0.1", 4048), InputSettings.NONE);
        Maker maker = new Maker(rig).first("What type", "ws2812").always("player 1", "auto");

        assertThat(pi.setup(maker, rig)).isTrue();
        assertThat(maker.transcript()).contains("no panel on SPI0").doesNotContain("buzzer", "second display", "boot");
    }

    @Test
    void impossibleHub75AnswersAreRefusedAsTheyAreTyped() throws Exception {
        DisplaySettings panels = DisplaySettings.of(DisplayType.HUB75, 64, 96)
                .withConnection(new Connection(0, 0, 0, false, "127.0.0.1", 1337, Hub75Board.ADAFRUIT_HAT));
        rig = new Rig(panels, InputSettings.NONE);
        pi.installServer();
        Maker maker = new Maker(rig)
                .first("one panel", "128x128", "", "32x64")
                .first("are chained", "13", "3")
                .first("end to end", "u", "column")
                .first("any --led-", "-d", "--led-inverse")
                .always("player 1", "none");
        assertThat(pi.setup(maker, rig)).isTrue();
        assertThat(maker.transcript())
                .contains("the size of a single panel", "too large", "an even number of panels", "Type them like");
        assertThat(Config.load(pi.config()).display()).isEqualTo(panels);
        assertThat(pi.orders)
                .containsSubsequence(
                        "restart wallkick-hub75 --led-gpio-mapping=adafruit-hat --led-cols=64 --led-rows=32"
                                + " --led-chain=3 --led-parallel=1 --led-pixel-mapper=V-mapper --led-inverse",
                        "restart wallkick-hub75",
                        "restart wallkick");
    }

    @Test
    void buttonsAreRedoneAloneAndAllElseStaysAsTyped() throws Exception {
        String top = "# Mine\n\n[display]\ntype='ws2812' # odd\nwidth=10\nheight=20\ngamma=2\n\n";
        String rest = "# Quietly\n[sound]\nbuzzer = 12\n";
        pi.write("/etc/wallkick/cabinet.toml", top + "# Old\n[GPIO]\nleft = 4\n\n" + rest);
        Maker maker = new Maker(rig);

        new Wizard(maker, rig, root, pi.installation()).redoButtons(pi.config());
        assertThat(Files.readString(pi.config())).startsWith(top + rest).doesNotContain("Old");
        assertThat(Config.load(pi.config()).inputs().gpio()).containsExactly(FOUR_BUTTONS);
        assertThat(maker.transcript()).contains("GPIO 4, 5, 6, 13,").doesNotContain("panel");

        assertThatThrownBy(
                        () -> new Wizard(maker, rig, root, pi.installation()).redoButtons(root.resolve("absent.toml")))
                .hasMessageEndingWith("Run this without --buttons.");
    }
}
