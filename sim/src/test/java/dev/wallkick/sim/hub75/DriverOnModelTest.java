package dev.wallkick.sim.hub75;

import static org.assertj.core.api.Assertions.assertThat;

import dev.wallkick.firmware.config.Config;
import dev.wallkick.firmware.config.ModeName;
import dev.wallkick.hal.Buzzer;
import dev.wallkick.hal.Frame;
import dev.wallkick.hal.display.ColourOrder;
import dev.wallkick.hal.hub75.Gpio;
import dev.wallkick.hal.hub75.UnsupportedPanelException;
import dev.wallkick.hal.mock.MockStorage;
import dev.wallkick.sim.controls.Script;
import dev.wallkick.sim.hub75.DrivenPanels.Kit;
import dev.wallkick.sim.machine.Build;
import dev.wallkick.sim.machine.InjectedFaults;
import dev.wallkick.sim.machine.Machine;
import dev.wallkick.sim.machine.Programme;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

/** The built-in HUB75 driver, judged only by the light that the model gives. */
class DriverOnModelTest {
    private static final String FAST = "--led-slowdown-gpio=0";

    static List<Kit> kits() {
        List<Kit> kits = new ArrayList<>();
        for (Gpio gpio : Gpio.values()) {
            for (String board : List.of("adafruit-hat", "adafruit-hat-pwm", "regular")) {
                for (int rows : List.of(16, 32, 64)) {
                    kits.add(new Kit(gpio, board, 32, rows, 1, 1, "", ""));
                }
            }
            kits.add(Kit.square(gpio, FAST));
            kits.add(Kit.square(gpio, "--led-slowdown-gpio=10"));
            kits.add(new Kit(gpio, "regular", 64, 64, 4, 2, "", FAST));
            kits.add(new Kit(gpio, "regular", 32, 32, 3, 3, "V-mapper:Z", ""));
        }
        for (String mapper : Fold.MAPPERS) {
            kits.add(new Kit(Gpio.BCM, "regular", 32, 16, 4, 2, mapper, FAST));
        }
        return kits;
    }

    @ParameterizedTest
    @MethodSource("kits")
    void everyLedShowsItsPixelAndNoOtherPinIsDriven(Kit kit) throws UnsupportedPanelException {
        DrivenPanels panels = new DrivenPanels(kit);
        assertShowsNoise(panels, "RGB");
        Adapter board = Adapter.named(kit.board());
        assertThat(panels.driven & ~Adapter.mask(board.address()))
                .isEqualTo(Adapter.mask(List.of(board.enable(), board.clock(), board.latch()))
                        | Adapter.mask(board.data().subList(0, 6 * kit.parallel())));
        assertThat(panels.model.startUp()).isEmpty();
    }

    @ParameterizedTest
    @EnumSource
    void theLinesCarryTheColoursInTheOrderAsked(ColourOrder order) throws UnsupportedPanelException {
        assertShowsNoise(
                new DrivenPanels(new Kit(Gpio.BCM, "regular", 32, 16, 1, 2, "", "--led-rgb-sequence=" + order)),
                order.name());
    }

    @ParameterizedTest
    @ValueSource(strings = {"FM6126A", "FM6127"})
    void everyChipOfEveryChainIsStartedInTheDark(String chip) throws UnsupportedPanelException {
        for (Gpio gpio : Gpio.values()) {
            DrivenPanels panels =
                    new DrivenPanels(new Kit(gpio, "regular", 32, 32, 2, 3, "", "--led-panel-type=" + chip));
            assertThat(panels.model.startUp()).isEqualTo(chip);
            assertThat(panels.model.litShare()).isZero();
            assertShowsNoise(panels, "RGB");
        }
    }

    @ParameterizedTest
    @EnumSource
    void outputEnableIsHighFromTheMomentThatItIsAnOutput(Gpio gpio) throws UnsupportedPanelException {
        DrivenPanels panels = new DrivenPanels(Kit.square(gpio, ""));
        panels.header.report();
        assertThat(panels.header.high() >> 4 & 1).isOne();
        assertThat(panels.model.litShare()).isZero();
        assertThat(panels.model.faults()).isEmpty();
    }

    @ParameterizedTest
    @EnumSource
    void sixtyFourSquareRefreshesAtTwoHundredHertzAndIsLitSixtyPercent(Gpio gpio) throws UnsupportedPanelException {
        DrivenPanels panels = new DrivenPanels(Kit.square(gpio, FAST));
        ShiftRegisterPanels running = panels.watch();
        for (int refresh = 0; refresh < 3; refresh++) {
            panels.show(noise(panels));
        }
        assertThat(running.hertz()).isGreaterThanOrEqualTo(200);
        assertThat(running.litShare()).isGreaterThanOrEqualTo(0.6);
    }

    @ParameterizedTest
    @EnumSource
    void aRampRisesThroughAtLeastSevenBitsOfLevels(Gpio gpio) throws UnsupportedPanelException {
        DrivenPanels panels = new DrivenPanels(Kit.square(gpio, FAST));
        byte[] ramp = new byte[64 * 64 * 3];
        for (int at = 0; at < 256 * 3; at++) {
            ramp[at] = (byte) (at / 3);
        }
        panels.show(ramp);
        for (int colour = 0; colour < 3; colour++) {
            int line = colour;
            long[] levels = IntStream.range(0, 256)
                    .mapToLong(value -> panels.litNanos(value % 64, value / 64, line))
                    .toArray();
            assertThat(levels).isSorted();
            assertThat(levels[1]).isPositive().isLessThan(levels[255] / 127);
            assertThat(IntStream.range(1, 256).filter(value -> levels[value] > levels[value - 1]))
                    .hasSizeGreaterThanOrEqualTo(127);
        }
    }

    @ParameterizedTest
    @CsvSource({"BCM, adafruit-hat, 18", "BCM, adafruit-hat-pwm, 4", "RP1, adafruit-hat, 18", "RP1, adafruit-hat-pwm, 4"
    })
    void thePinThatMayBeJoinedToOutputEnableIsLetGoAndABuzzersIsNot(Gpio gpio, String board, int spare)
            throws UnsupportedPanelException {
        GpioBlock header = gpio == Gpio.RP1 ? new Rp1Block() : new GpioBlock();
        for (int pin : List.of(spare, 19)) {
            if (gpio == Gpio.RP1) {
                header.store(8 * pin + 4, 5);
                header.store(0x20004 + 4 * pin, 0);
                header.store(0x12004, 1 << pin);
            } else {
                header.store(pin / 10 * 4, header.load(pin / 10 * 4) | 1 << (pin % 10 * 3));
            }
            assertThat(header.isOutput(pin)).isTrue();
        }
        new DrivenPanels(new Kit(gpio, board, 32, 16, 1, 1, "", ""), header);
        assertThat(header.isOutput(spare)).isFalse();
        assertThat(header.isOutput(19)).isTrue();
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 5, 20})
    void theGhostIsLitAndDimmerThanItsPieceAtLowBrightness(int brightness) throws Exception {
        DrivenPanels panels = new DrivenPanels(Kit.square(Gpio.BCM, FAST));
        DrivenPanels plain = new DrivenPanels(Kit.square(Gpio.BCM, FAST));
        Frame withGhost = showGame(panels, "brightness = " + brightness);
        Frame without = showGame(plain, "brightness = " + brightness + "\n[look]\nghost = 0");
        int ghostPixels = 0;
        long brightestGhost = 0;
        long brightestPiece = 0;
        for (int x = 0; x < 64; x++) {
            long piece = 0;
            for (int y = 0; y < 64; y++) {
                if (withGhost.get(x, y) != without.get(x, y)) {
                    ghostPixels++;
                    // At 1%, the shaded edge of the piece is down to the shortest pulse as well.
                    assertThat(light(panels, x, y))
                            .isGreaterThan(light(plain, x, y))
                            .isLessThan(brightness == 1 ? piece + 1 : piece);
                    brightestGhost = Math.max(brightestGhost, light(panels, x, y));
                    brightestPiece = Math.max(brightestPiece, piece);
                }
                piece = Math.max(piece, light(plain, x, y));
            }
        }
        assertThat(ghostPixels).isGreaterThanOrEqualTo(4);
        assertThat(brightestGhost).isLessThan(brightestPiece);
    }

    @Test
    void aGameSentAsStripsInThePanelsColourOrderArrivesWhole() throws Exception {
        DrivenPanels panels = new DrivenPanels(new Kit(Gpio.BCM, "regular", 64, 64, 4, 2, "", FAST));
        Frame game = showGame(panels, "brightness = 100\ncolor_order = 'brg'");
        for (int y = 0; y < game.height(); y++) {
            for (int x = 0; x < game.width(); x++) {
                for (int line = 0; line < 3; line++) {
                    int value = game.get(x, y) >> (8 * "BGR".indexOf("BRG".charAt(line))) & 0xFF;
                    long lit = panels.litNanos(x, y, line);
                    assertThat(value == 0 ? lit == 0 : value < 32 || lit > 0).isTrue();
                }
            }
        }
    }

    /** Refreshes a game's picture, and returns it. The lines end the config's {@code [display]}. */
    private static Frame showGame(DrivenPanels panels, String lines) throws Exception {
        Config config = Config.parse(
                "cabinet.toml",
                "[display]\ntype = 'hub75'\nhost = 'simulator.invalid'\nwidth = %d\nheight = %d\n%s"
                        .formatted(panels.fold.width(), panels.fold.height(), lines));
        try (Machine machine = new Machine(
                Build.of(Path.of("cabinet.toml"), config),
                Programme.of(ModeName.parse("marathon"), 0),
                new MockStorage(),
                Buzzer.SILENT,
                null,
                InjectedFaults.NONE)) {
            machine.runTo(130, Script.EMPTY);
            panels.show(machine.datagrams());
            return machine.leds().get(0);
        }
    }

    private static long light(DrivenPanels panels, int x, int y) {
        return panels.litNanos(x, y, 0) + panels.litNanos(x, y, 1) + panels.litNanos(x, y, 2);
    }

    /** Its first pixel is white, and about a quarter of its other values are 0. */
    private static byte[] noise(DrivenPanels panels) {
        SplittableRandom random = new SplittableRandom(1);
        byte[] picture = new byte[3 * panels.fold.width() * panels.fold.height()];
        for (int at = 0; at < picture.length; at++) {
            picture[at] = (byte) (at < 3 ? 255 : Math.max(0, random.nextInt(-85, 256)));
        }
        return picture;
    }

    /** Each LED must be right to one step in 127. The order names the colours of the R, G and B lines. */
    private static void assertShowsNoise(DrivenPanels panels, String order) {
        byte[] picture = noise(panels);
        panels.show(picture);
        assertThat(panels.model.faults()).isEmpty();
        double full = panels.litNanos(0, 0, 0);
        assertThat(full).isPositive();
        int width = panels.fold.width();
        assertThat(IntStream.range(0, picture.length)
                        .filter(at -> {
                            int value = picture[at] & 0xFF;
                            int line = order.indexOf("RGB".charAt(at % 3));
                            double seen = panels.litNanos(at / 3 % width, at / 3 / width, line) / full;
                            return Math.abs(seen - DrivenPanels.duty(value)) > (value == 0 ? 0 : 1.0 / 127);
                        })
                        .count())
                .as("wrong LEDs")
                .isZero();
    }
}
