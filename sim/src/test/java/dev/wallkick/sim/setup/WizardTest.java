package dev.wallkick.sim.setup;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.wallkick.firmware.config.Config;
import dev.wallkick.firmware.text.BadInputException;
import dev.wallkick.firmware.tool.setup.Wizard;
import dev.wallkick.hal.Button;
import dev.wallkick.hal.HardwareException;
import dev.wallkick.hal.Platform;
import dev.wallkick.hal.display.ColourOrder;
import dev.wallkick.hal.display.DisplaySettings;
import dev.wallkick.hal.display.DisplayType;
import dev.wallkick.hal.display.Topology;
import dev.wallkick.hal.display.wiring.Modules;
import dev.wallkick.hal.display.wiring.Route;
import dev.wallkick.hal.display.wiring.Route.Corner;
import dev.wallkick.hal.display.wiring.Route.Lines;
import dev.wallkick.hal.display.wiring.Tiles;
import dev.wallkick.hal.display.wiring.Wiring;
import dev.wallkick.hal.input.GpioSettings;
import dev.wallkick.hal.input.InputSettings;
import dev.wallkick.hal.input.UsbControl;
import dev.wallkick.hal.input.UsbSettings;
import dev.wallkick.sim.chip.Panel;
import dev.wallkick.sim.rig.Rig;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.SplittableRandom;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

/** The wizard is told nothing about the rig. A {@link Maker} answers it by looking at the simulated panel. */
@Timeout(value = 120, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
class WizardTest {
    private static final DisplaySettings WALL = DisplaySettings.of(DisplayType.WS2812, 10, 20)
            .withWiring(Wiring.of(new Route(Corner.BOTTOM_LEFT, Lines.ROWS, true)));
    private static final int USUAL_SPI_BUFFER = 4096;

    private final SplittableRandom random = new SplittableRandom(3);
    private String bootLines = "dtparam=spi=on\ncore_freq=500\ncore_freq_min=500\n";

    @TempDir
    Path folder;

    @TempDir
    Path root;

    @Test
    void offersACodeOfTheWiredButtonsAndAsksAgainAfterABadOne() throws Exception {
        UsbSettings pad = usb(0, UsbSettings.AUTO, "abs_x-", "abs_x+", "abs_y+", "btn_west");
        Rig rig = new Rig(WALL, new InputSettings(List.of(), List.of(pad)));
        Maker maker = new Maker(rig)
                .always("player 1", "auto")
                .always("usual buttons", "yes")
                .first("Type a code", "left left", "coin l l l", "L, le ri left");

        wizard(maker, new ThreadSafeUsb(rig)).run(file());
        assertThat(maker.transcript()).contains("Type 4 to 12 buttons.", "\"coin\" is not one of these");
        assertThat(Config.load(file()).operator().serviceCode())
                .containsExactly(Button.LEFT, Button.LEFT, Button.RIGHT, Button.LEFT);
    }

    @Test
    void offersPhonesAndAsksWhereToListenWithNoDefault() throws Exception {
        Rig rig = new Rig(WALL, InputSettings.NONE);
        Maker maker = new Maker(rig).always("player 1", "phones").first("page listen", "", "8080", "127.0.0.1:8123");

        wizard(maker, rig).run(file());

        Config config = Config.load(file());
        assertThat(config.phones()).isTrue();
        assertThat(config.toml()).contains("listen = \"127.0.0.1:8123\"");
        assertThat(config.warnings()).isEmpty();
        assertThat(maker.transcript()).contains("Type an IP address and a port").doesNotContain("player 2");
    }

    @Test
    void worksOutSizeWiringAndColourOrderOfAllNinetySixWalls() throws Exception {
        for (Route route : Route.all()) {
            for (ColourOrder order : ColourOrder.values()) {
                DisplaySettings hardware = WALL.withWiring(Wiring.of(route)).withOrder(order);

                assertThat(configOf(hardware, maker -> maker).display()).isEqualTo(hardware);
            }
        }
    }

    @Test
    void worksOutOddSizesTilesAndSpareLedsOnEveryKindOfStrip() throws Exception {
        List<DisplayType> types = Stream.of(DisplayType.values())
                .filter(type -> type.topology() == Topology.STRIP)
                .toList();
        for (int trial = 0; trial < 3 * types.size(); trial++) {
            Wiring wiring = Wiring.of(anyRoute()).withSkips(random.nextInt(3), random.nextInt(3));
            DisplaySettings hardware = trial < types.size()
                    ? panel(types.get(trial % types.size()), random.nextInt(9, 13), random.nextInt(17, 19))
                            .withWiring(wiring)
                    : panel(types.get(trial % types.size()), 10, 18)
                            .withWiring(wiring.withTiles(new Tiles(5, 6, anyRoute(), random.nextBoolean())));

            assertThat(configOf(hardware, maker -> maker).display()).isEqualTo(hardware);
        }
    }

    @Test
    void worksOutTheOrderAndOrientationOfMax7219Modules() throws Exception {
        for (int trial = 0; trial < 16; trial++) {
            int across = 1 + trial / 8;
            Modules modules =
                    new Modules(anyRoute(), across > 1 && random.nextBoolean(), trial % 4 * 90, trial % 8 > 3);
            DisplaySettings hardware =
                    panel(DisplayType.MAX7219, 8 * across, 32).withModules(modules);
            String size = trial % 3 == 0 ? across + "x4" : "";

            DisplaySettings found = configOf(hardware, maker -> maker.always("as it hangs", size))
                    .display();
            assertThat(Panel.of(found).wirePath())
                    .as("%s", modules)
                    .isEqualTo(Panel.of(hardware).wirePath());
        }
    }

    @Test
    void worksOutTheSizeAndRotationOfAHub75Panel() throws Exception {
        for (int rotation = 0; rotation < 360; rotation += 90) {
            DisplaySettings hardware =
                    panel(DisplayType.HUB75, 32, 64).withRotation(rotation).withOrder(ColourOrder.RBG);

            assertThat(configOf(hardware, maker -> maker).display()).isEqualTo(hardware);
        }
    }

    @Test
    void worksOutWallsUpToTheLargestThatTheConfigTakes() throws Exception {
        DisplaySettings wall = panel(DisplayType.DDP, 90, 50);
        DisplaySettings largest = panel(DisplayType.DDP, 256, 128);

        assertThat(configOf(wall, maker -> maker).display()).isEqualTo(wall);
        assertThat(configOf(largest, maker -> maker.always("as it hangs", "256x128"))
                        .display())
                .isEqualTo(largest);
    }

    @Test
    void learnsTwoPlayersKeysAndStickOnOneUsbEncoder() throws Exception {
        String device =
                Files.createFile(folder.resolve("usb-encoder-event-joystick")).toString();
        UsbSettings first = usb(0, device, "abs_x-", "abs_x+", "abs_y+", "abs_y-", "btn_base", "btn_trigger");
        UsbSettings second = usb(1, device, "abs_hat0x-", "abs_hat0x+", "key_enter", "code_767");
        Rig rig = new Rig(WALL, new InputSettings(List.of(), List.of(first, second)));
        Maker maker = new Maker(rig)
                .always("player 1", "usb")
                .always("player 2", "usb")
                .first("Which device", "/absent", "2")
                .always("Which device", "1");

        wizard(maker, new ThreadSafeUsb(rig)).run(file());
        Config config = Config.load(file());
        assertThat(config.inputs().usb()).containsExactly(first, second);
        assertThat(config.upKeyDrops()).isTrue();
        assertThat(maker.transcript()).contains("There is no USB device /absent");
    }

    @Test
    void offersAutoFirstAndCanLearnAPadsButtonsOnAnyAxis() throws Exception {
        UsbSettings pad = usb(0, UsbSettings.AUTO, "abs_rx-", "abs_rx+", "abs_gas+", "btn_west", "btn_trigger_happy1");
        Rig rig = new Rig(WALL, new InputSettings(List.of(), List.of(pad)));
        Maker maker = new Maker(rig)
                .always("player 1", "auto")
                .always("player 2", "auto")
                .first("usual buttons", "no", "yes");

        wizard(maker, new ThreadSafeUsb(rig)).run(file());
        List<UsbSettings> written = Config.load(file()).inputs().usb();
        assertThat(maker.transcript())
                .contains("auto    any gamepad", "buttons? (auto, gpio, usb, phones, none)", "1  Gamepad");
        assertThat(written).hasSize(2).allMatch(UsbSettings::isAuto);
        assertThat(written.get(0).namedControls()).isEqualTo(pad.controls());
        assertThat(written.get(1).namedControls()).isEmpty();
    }

    @Test
    void writesACommentedConfigWithBothPlayersButtons() throws Exception {
        bootLines += "dtoverlay=pwm,pin=12,func=4\n";
        GpioSettings first = GpioSettings.of(
                0, Map.of(Button.LEFT, 27, Button.RIGHT, 4, Button.SOFT_DROP, 21, Button.ROTATE_CW, 5, Button.COIN, 6));
        GpioSettings second = GpioSettings.of(1, Map.of(Button.LEFT, 13, Button.RIGHT, 19));
        Rig rig = new Rig(WALL, new InputSettings(List.of(first, second), List.of()));
        rig.setBouncing(true);
        Maker maker = new Maker(rig)
                .always("as it hangs", "10x20")
                .always("amps", "2,5 A")
                .always("buzzer", "12")
                .always("player 2", "gpio");

        assertThat(run(maker, rig)).isTrue();
        assertThat(file()).content().isEqualTo("""
                # Written by "wallkick setup". Edit it freely: "wallkick check" finds mistakes,
                # and prints every other setting that this file can hold.
                version = 1

                [display]
                type = "ws2812"
                width = 10                    # as the player sees it
                height = 20
                start = "bottom-left"         # the corner of the first LED, seen from the front
                lines = "rows"                # the wire runs along rows or columns
                serpentine = true             # whether every second line runs backwards
                color_order = "grb"
                brightness = 50               # percent
                max_milliamps = 2000          # four fifths of the supply's rating

                [sound]
                buzzer = 12                   # header pin 32

                [gpio]                        # BCM numbers; a button that is left out is not wired
                left = 27                     # header pin 13
                right = 4                     # header pin 7
                soft_drop = 21                # header pin 40
                rotate_cw = 5                 # header pin 29
                coin = 6                      # header pin 31
                active_high = false           # a pressed switch joins its pin to ground

                [gpio2]                       # BCM numbers; a button that is left out is not wired
                left = 13                     # header pin 33
                right = 19                    # header pin 35
                active_high = false           # a pressed switch joins its pin to ground
                """);
        assertThat(Config.load(file()).inputs().gpio()).containsExactly(first, second);
        assertThat(rig.panel().milliamps()).as("the panel is left dark").isEqualTo(WALL.idleMilliamps());
    }

    @Test
    void learnsActiveHighSwitchesDespiteAStuckOneAndAWrongPress() throws Exception {
        Map<Button, Integer> pins = Map.of(Button.LEFT, 5, Button.RIGHT, 6, Button.SOFT_DROP, 16);
        GpioSettings wired = new GpioSettings(0, pins, true, GpioSettings.DEFAULT_DEBOUNCE_MILLIS);
        GpioSettings unused = new GpioSettings(1, Map.of(Button.LEFT, 4), true, GpioSettings.DEFAULT_DEBOUNCE_MILLIS);
        Rig rig = new Rig(WALL, new InputSettings(List.of(wired, unused), List.of()));
        rig.setStuck(1, Button.LEFT, true);
        Maker maker = new Maker(rig).always("join its pin", "3.3V").first("soft_drop", "LEFT");

        run(maker, rig);
        assertThat(Config.load(file()).inputs().gpio()).containsExactly(wired);
        assertThat(maker.transcript()).contains("GPIO 5 (header pin 29) is left already.");
    }

    @Test
    void asksAgainAfterATypo() throws Exception {
        DisplaySettings hardware = panel(DisplayType.DDP, 16, 16);
        Rig rig = new Rig(hardware, InputSettings.NONE);
        Maker maker = new Maker(rig)
                .first("What type", "dpp", "", " DDP ")
                .first("name or address", "", "http://localhost/", "a\"b")
                .first("Which port", "70000")
                .first("as it hangs", "16", "0x16", "99999999999x1", "16 BY 16")
                .first("which corner", "top", "\u001b[2J");

        run(maker, rig);
        assertThat(Config.load(file()).display()).isEqualTo(hardware);
        assertThat(maker.transcript())
                .contains(
                        "\"dpp\" is not one of these. Did you mean \"ddp\"?",
                        "tick \"Force max brightness\"",
                        "\"http://localhost/\" is not a name or address.",
                        "Type a whole number from 1 to 65535.",
                        "Type the number across, an x and the number down, or nothing.",
                        "Type top-left or top-right.",
                        "\"\\u001B[2J\" is not one of these.");
    }

    @Test
    void aSizeThatCannotPlayIsRefusedWhenItIsTyped() throws Exception {
        Rig rig = new Rig(WALL, InputSettings.NONE);
        Maker maker = new Maker(rig).first("as it hangs", "8x8", "256x256", "10x20");

        assertThat(run(maker, rig)).isTrue();
        assertThat(maker.transcript()).contains("Then a 8x8 panel is too small", "too large");
    }

    @Test
    void a64x32PanelGetsBigCellsUnlessTheOldConfigSaysOtherwise() throws Exception {
        DisplaySettings hardware = panel(DisplayType.HUB75, 64, 32);
        assertThat(configOf(WALL, maker -> maker).look().bigCells()).isFalse();
        assertThat(configOf(hardware, maker -> maker).look().bigCells()).isTrue();

        for (String old : List.of("ghost = 3", "ghost = 3\nbig_cells = false")) {
            Files.writeString(file(), "[look]\n" + old + "\n[sound]\nbuzzer = 12\nvolume = 7");
            Rig rig = new Rig(hardware, InputSettings.NONE);
            run(new Maker(rig), rig);
            Config config = Config.load(file());
            assertThat(config.look().bigCells()).isEqualTo(!old.contains("false"));
            assertThat(config.look().ghost()).isEqualTo(3);
            assertThat(config.toml()).contains("volume = 7").doesNotContain("buzzer");
        }
    }

    @Test
    void aWrongAnswerIsCaughtByTheTestPattern() throws Exception {
        Config config =
                configOf(WALL, maker -> maker.first("which corner", "top-left").first("Try again", "yes"));

        assertThat(config.display()).isEqualTo(WALL);
    }

    @Test
    void saysWhatToCheckAtADeadEndAndWritesNothing() throws Exception {
        Rig unplugged = new Rig(WALL, InputSettings.NONE);
        unplugged.setDisplayPlugged(false);
        Rig flat = new Rig(panel(DisplayType.MAX7219, 32, 8), InputSettings.NONE);

        assertThat(transcriptOfGivingUp(unplugged)).contains("header pin 19) goes to its input");
        assertThat(transcriptOfGivingUp(flat)).contains("Turn it a quarter, to make it 8x32.");
        assertThat(folder).isEmptyDirectory();
    }

    @Test
    void aPanelBeyondTheSpiBufferIsToldTheCureAndOneJustWithinIsNot() throws Exception {
        for (String size : List.of("", "32x32")) {
            assertThatThrownBy(() -> configOf(panel(DisplayType.WS2812, 32, 32), maker -> maker.always("hangs", size)))
                    .isInstanceOf(HardwareException.class)
                    .hasMessageContaining("spidev.bufsiz=65536");
        }
        DisplaySettings justWithin = panel(DisplayType.WS2812, 14, 23).withWiring(Wiring.DEFAULT.withSkips(7, 0));
        assertThat(justWithin.ledCount()).isEqualTo(329);
        assertThat(configOf(justWithin, maker -> maker).display()).isEqualTo(justWithin);
    }

    @Test
    void inputThatEndsAtAnyQuestionLeavesTheOldFileAndADarkPanel() throws Exception {
        Rig whole = new Rig(WALL, InputSettings.NONE);
        Maker patient = new Maker(whole).always("as it hangs", "10x20");
        run(patient, whole);
        Files.writeString(file(), "mine");

        for (int answers = 0; answers < patient.answers(); answers++) {
            Rig rig = new Rig(WALL, InputSettings.NONE);
            Maker maker = new Maker(rig).always("as it hangs", "10x20").leavingAfter(answers);

            assertThatThrownBy(() -> run(maker, rig))
                    .isInstanceOf(BadInputException.class)
                    .hasMessage("The input ended before the last question, so nothing was written.");
            assertThat(rig.panel().milliamps()).isEqualTo(WALL.idleMilliamps());
        }
        assertThat(folder.toFile().list()).containsExactly("cabinet.toml");
        assertThat(file()).hasContent("mine");
    }

    @Test
    void endlessNonsenseEnds() {
        assertThatThrownBy(() -> configOf(WALL, maker -> maker.always("What type", "y")))
                .hasMessage("10 answers in a row could not be used, so nothing was written.");
    }

    @Test
    void keepsACopyOfEachFileThatItReplaces() throws Exception {
        for (String old : List.of("first", "second")) {
            Files.writeString(file(), old);
            Rig rig = new Rig(WALL, InputSettings.NONE);
            run(new Maker(rig), rig);
        }

        assertThat(folder.resolve("cabinet.toml.bak")).hasContent("first");
        assertThat(folder.resolve("cabinet.toml.bak2")).hasContent("second");
        assertThat(Config.load(file()).display()).isEqualTo(WALL);
        assertThat(folder.toFile().list()).hasSize(3);
    }

    @Test
    void tablesThatItDoesNotAskAboutAreKeptIfTheyStillFit() throws Exception {
        Files.writeString(file(), """
                [display]
                type = "max7219"
                [Game] # mine
                das = 7

                # The score board
                [second_display]
                type = "max7219"
                width = 32
                height = 8
                [operator]
                free_play = false
                """);
        Rig rig = new Rig(WALL, InputSettings.NONE);
        Maker maker = new Maker(rig);
        run(maker, rig);

        Config config = Config.load(file());
        assertThat(config.display()).isEqualTo(WALL);
        assertThat(config.secondDisplay()).as("a display on the wall's bus").isNull();
        assertThat(Files.readString(file())).endsWith("[Game] # mine\ndas = 7\n\n[operator]\nfree_play = false\n");
        assertThat(maker.transcript())
                .contains("Keeping [game]", "Leaving out the old [second_display]", "no coin switch is wired");
    }

    @Test
    void aFileThatCannotBeWrittenIsRefusedBeforeTheFirstQuestion() throws IOException {
        Rig rig = new Rig(WALL, InputSettings.NONE);
        Maker maker = new Maker(rig);
        Wizard wizard = wizard(maker, rig);

        assertThatThrownBy(() -> wizard.run(folder)).hasMessageContaining("is not a file");
        assertThatThrownBy(() -> wizard.run(folder.resolve("absent/cabinet.toml")))
                .hasMessageStartingWith("There is no folder");
        assertThat(maker.transcript()).isEmpty();
    }

    private String transcriptOfGivingUp(Rig rig) throws BadInputException, IOException {
        Maker maker = new Maker(rig);
        assertThat(run(maker, rig)).isFalse();
        return maker.transcript();
    }

    private Config configOf(DisplaySettings hardware, UnaryOperator<Maker> manner)
            throws BadInputException, IOException {
        Files.deleteIfExists(file());
        Rig rig = new Rig(hardware, InputSettings.NONE);
        if (!hardware.type().isNetwork()) {
            rig.panel().setMaxBytes(USUAL_SPI_BUFFER + (hardware.type() == DisplayType.SK6812 ? USUAL_SPI_BUFFER : 0));
        }
        Maker maker = manner.apply(new Maker(rig).always("player 1", "none"));
        boolean finished = run(maker, rig);
        assertThat(finished).as("%s%n%s", hardware, maker.transcript()).isTrue();
        return Config.load(file());
    }

    private boolean run(Maker maker, Rig rig) throws BadInputException, IOException {
        return wizard(maker, rig).run(file());
    }

    /** On a Pi that has booted ready for any LEDs, so that only the config is asked about. */
    private Wizard wizard(Maker maker, Platform platform) throws IOException {
        StockPi pi = new StockPi(root);
        pi.write(StockPi.BOOT, bootLines);
        pi.write(StockPi.COMMAND_LINE, "rootwait spidev.bufsiz=65536\n");
        pi.boot();
        return new Wizard(maker, platform, folder, pi.installation());
    }

    private Path file() {
        return folder.resolve("cabinet.toml");
    }

    private static DisplaySettings panel(DisplayType type, int width, int height) {
        DisplaySettings usual = DisplaySettings.of(type, width, height);
        return type.isNetwork() ? usual.withHost("localhost", usual.connection().port()) : usual;
    }

    private static UsbSettings usb(int player, String device, String... names) {
        Map<Button, List<UsbControl>> controls = new EnumMap<>(Button.class);
        for (Button button : Button.values()) {
            int index = controls.size();
            controls.put(
                    button,
                    index < names.length ? List.of(Objects.requireNonNull(UsbControl.named(names[index]))) : List.of());
        }
        return UsbSettings.of(player, device).withControls(controls);
    }

    private Route anyRoute() {
        return Route.all().get(random.nextInt(Route.all().size()));
    }
}
