package dev.wallkick.sim.setup;

import static org.assertj.core.api.Assertions.assertThat;

import dev.wallkick.firmware.config.Config;
import dev.wallkick.firmware.config.Hub75Server;
import dev.wallkick.hal.Button;
import dev.wallkick.hal.Buzzer;
import dev.wallkick.hal.display.ColourOrder;
import dev.wallkick.hal.display.Connection;
import dev.wallkick.hal.display.DisplaySettings;
import dev.wallkick.hal.display.DisplayType;
import dev.wallkick.hal.display.Hub75Board;
import dev.wallkick.hal.display.wiring.Route;
import dev.wallkick.hal.display.wiring.Route.Corner;
import dev.wallkick.hal.display.wiring.Route.Lines;
import dev.wallkick.hal.display.wiring.Wiring;
import dev.wallkick.hal.hub75.Mapping;
import dev.wallkick.hal.hub75.Panels;
import dev.wallkick.hal.hub75.UnsupportedPanelException;
import dev.wallkick.hal.input.GpioSettings;
import dev.wallkick.hal.input.InputSettings;
import dev.wallkick.hal.input.UsbSettings;
import dev.wallkick.hal.mock.MockStorage;
import dev.wallkick.sim.rig.Rig;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

/**
 * The parts of cabinets that people have published on GitHub, each on a fresh card. The wizard alone, with one reboot at
 * most, must give a config with no warning and a doctor who misses nothing but the pad.
 */
@Timeout(value = 120, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
class PublishedBuildsTest {
    private static final Wiring ZIGZAG = Wiring.of(new Route(Corner.BOTTOM_LEFT, Lines.COLUMNS, true));

    @TempDir
    Path root;

    private StockPi pi;

    @BeforeEach
    void flashCard() throws IOException {
        pi = new StockPi(root);
    }

    /** thisElazar/ledarcade. */
    @Test
    void squareHub75PanelWithAStickOnGpio() throws Exception {
        GpioSettings stick = GpioSettings.of(
                0,
                Map.of(
                        Button.LEFT,
                        7,
                        Button.RIGHT,
                        8,
                        Button.SOFT_DROP,
                        25,
                        Button.HARD_DROP,
                        19,
                        Button.ROTATE_CW,
                        9));
        Rig rig = new Rig(hub75(64, 64, Hub75Board.ADAFRUIT_HAT), new InputSettings(List.of(stick), List.of()));
        Maker maker = new Maker(rig).always("one panel", "64x64");

        Config config = setUp(maker, rig);
        assertThat(maker.transcript()).contains("pad E must be soldered");
        assertThat(config.inputs().gpio()).containsExactly(stick);
        assertThat(config.hub75Server())
                .extracting(Hub75Server::flags)
                .isEqualTo("--led-gpio-mapping=adafruit-hat --led-cols=64 --led-rows=64 --led-chain=1 --led-parallel=1"
                        + " --led-slowdown-gpio=4");
    }

    /** dominikelektricar/pimatrixos. */
    @Test
    void fourHub75PanelsInAnUpsideDownUWithAPad() throws Exception {
        Rig rig = new Rig(hub75(128, 64, Hub75Board.ADAFRUIT_HAT).withRotation(180), InputSettings.NONE);
        Maker maker = new Maker(rig)
                .always("one panel", "64x32")
                .always("are chained", "4")
                .always("end to end", "U")
                .always("player 1", "auto");

        Config config = setUp(maker, rig);
        assertThat(config.inputs().usb()).singleElement().matches(UsbSettings::isAuto);
        assertThat(config.hub75Server())
                .extracting(Hub75Server::flags)
                .asString()
                .endsWith(
                        "--led-cols=64 --led-rows=32 --led-chain=4 --led-parallel=1 --led-pixel-mapper=U-mapper --led-slowdown-gpio=4");
    }

    /** HactarCE/ledwall. */
    @Test
    void hub75PanelOnEndOnAModifiedBonnetWithTwoBluetoothPads() throws Exception {
        Rig rig = new Rig(hub75(32, 64, Hub75Board.ADAFRUIT_HAT_PWM).withRotation(90), InputSettings.NONE);
        Maker maker = new Maker(rig)
                .always("one panel", "32x64")
                .always("player 1", "auto")
                .always("player 2", "auto");

        assertThat(setUp(maker, rig).inputs().usb()).hasSize(2).allMatch(UsbSettings::isAuto);
        assertThat(pi.host.read(StockPi.COMMAND_LINE)).endsWith("rootwait isolcpus=3");
        assertThat(pi.host.read(StockPi.BOOT)).as("on-board sound may stay").contains("dtparam=audio=on");
    }

    /** Meebuhs/led-tetris. */
    @Test
    void twoChainsOfThreeHub75Panels() throws Exception {
        Rig rig = new Rig(hub75(96, 64, Hub75Board.REGULAR), InputSettings.NONE);
        Maker maker = new Maker(rig)
                .always("one panel", "32x32")
                .always("sockets", "2")
                .always("are chained", "3")
                .always("end to end", "row")
                .always("player 1", "auto");

        assertThat(panelsOf(setUp(maker, rig)))
                .extracting(Panels::chain, Panels::parallel)
                .containsExactly(3, 2);
    }

    /** ThereGoesMySanity/led-tetris. */
    @Test
    void twoHub75PanelsOnEndInRbgOrder() throws Exception {
        Rig rig = new Rig(
                hub75(32, 64, Hub75Board.ADAFRUIT_HAT).withRotation(270).withOrder(ColourOrder.RBG),
                InputSettings.NONE);
        Maker maker = new Maker(rig)
                .always("one panel", "32x32")
                .always("are chained", "2")
                .always("end to end", "row")
                .always("player 1", "auto");

        assertThat(panelsOf(setUp(maker, rig)).order())
                .as("the game reorders, so the driver must not")
                .isEqualTo(ColourOrder.RGB);
    }

    /** neokobe/ledtris. */
    @Test
    void hub75PanelOnEndOnAPi2WithAPad() throws Exception {
        pi = new StockPi(root, "2 Model B Rev 1.1", "arm");
        Rig rig = new Rig(hub75(32, 64, Hub75Board.ADAFRUIT_HAT).withRotation(90), InputSettings.NONE);
        Maker maker = new Maker(rig).always("one panel", "64x32").always("player 1", "auto");

        assertThat(panelsOf(setUp(maker, rig)).slowdown()).isEqualTo(2);
    }

    /** makeTVee/ledmatrix, with a newer Pi than its Zero W. */
    @Test
    void stripFromGpio18WithAScoreDisplayAndABluetoothPad() throws Exception {
        DisplaySettings wall = DisplaySettings.of(DisplayType.WS2812, 10, 20).withWiring(ZIGZAG);
        DisplaySettings score = DisplaySettings.of(DisplayType.MAX7219, 32, 8).withSpi(1, 0);
        Rig rig = new Rig(wall, score, InputSettings.NONE, new MockStorage(), Buzzer.SILENT);
        Maker maker = new Maker(rig).always("player 1", "auto");

        Config config = setUp(maker, rig);
        assertThat(maker.transcript())
                .contains("GPIO 10 (header pin 19). If yours is on GPIO 18", "header pins 38, 40 and 12");
        assertThat(config.secondDisplay()).isEqualTo(score);
    }

    private Config setUp(Maker maker, Rig rig) throws Exception {
        if (!pi.setup(maker, rig)) {
            pi.boot();
            assertThat(pi.setup(maker, rig)).as(maker.transcript()).isTrue();
        }
        Config config = Config.load(pi.config());
        assertThat(config.warnings()).isEmpty();
        assertThat(config.display()).isEqualTo(rig.panel().hardware());
        assertThat(pi.verdict()).contains("The game is running").doesNotContainPattern("FAIL|warn  (?!USB +No pad)");
        if (config.hub75Server() != null) {
            assertThat(pi.verdict()).contains("the built-in driver listens");
            assertThat(panelsOf(config).mapping())
                    .extracting(Mapping::width, Mapping::height)
                    .containsExactly(
                            config.display().panelWidth(), config.display().panelHeight());
        }
        return config;
    }

    private Panels panelsOf(Config config) throws UnsupportedPanelException {
        return Objects.requireNonNull(config.hub75Server()).panels(pi.host.generation());
    }

    private static DisplaySettings hub75(int width, int height, Hub75Board board) {
        return DisplaySettings.of(DisplayType.HUB75, width, height)
                .withConnection(new Connection(0, 0, 0, false, "127.0.0.1", 1337, board));
    }

    /** maceblue/ledtable. */
    @Test
    void smallTableFromGpio18WithASpeaker() throws Exception {
        Rig rig = new Rig(DisplaySettings.of(DisplayType.WS2812, 10, 15).withWiring(ZIGZAG), InputSettings.NONE);
        Maker maker = new Maker(rig).always("speaker", "Headphones").always("player 1", "auto");

        assertThat(setUp(maker, rig).sound().output()).isEqualTo("plughw:CARD=Headphones");
        assertThat(maker.transcript()).contains("If yours is on GPIO 18");
    }
}
