package dev.wallkick.hal.input;

import static org.assertj.core.api.Assertions.assertThat;

import dev.wallkick.hal.AxisRange;
import dev.wallkick.hal.Button;
import dev.wallkick.hal.HardwareException;
import dev.wallkick.hal.mock.MockEventDevice;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class UsbReaderTest {
    private static final int KEY_LEFT = 105;
    private static final int KEY_SPACE = 57;
    private static final int AXIS_X = 0;

    /** Space going down, as a 64-bit process reads it. */
    private static final byte[] SPACE_DOWN =
            HexFormat.of().parseHex("a1b2c36500000000e8030000000000000100390001000000");

    private final Bench bench = new Bench(Bench.USB);
    private final MockEventDevice device = bench.device();

    UsbReaderTest() throws HardwareException {}

    @ParameterizedTest(name = "code {0} is {1}")
    @CsvSource(textBlock = """
            105, left
            106, right
            108, soft_drop
            57, hard_drop
            103, rotate_cw
            45, rotate_cw
            44, rotate_ccw
            46, hold
            28, start
            6, coin
            60, service
            0x120, rotate_cw
            0x121, rotate_ccw
            0x122, hold
            0x129, start
            0x130, rotate_cw
            0x131, rotate_ccw
            0x136, hold
            0x13b, start
            0x220, hard_drop
            0x222, left
            """)
    void defaultKeysActAtOnce(int code, String button) {
        device.key(code, true);
        device.key(code, false);

        assertThat(bench.edgesAfter(1)).containsExactly("+" + button, "-" + button);
    }

    @Test
    void aNamedDevicesSelectGivesNoCreditAndItsServiceButtonNeedsTwoSeconds() {
        for (int code : new int[] {0x128, 0x13a, 0x12b, 0x13c}) {
            device.key(code, true);
            assertThat(bench.edgesAfter(1990)).isEmpty();
            device.key(code, false);
            assertThat(bench.edgesAfter(500)).isEmpty();
        }
        device.key(0x13c, true);
        assertThat(bench.edgesAfter(2110)).containsExactly("+service");
        device.key(0x13c, false);
        assertThat(bench.edgesAfter(20)).containsExactly("-service");
    }

    @Test
    void recordMayArriveInPiecesOfAnySize() {
        for (int split = 1; split < SPACE_DOWN.length; split++) {
            device.sendBytes(Arrays.copyOf(SPACE_DOWN, split));
            assertThat(bench.edgesAfter(1)).isEmpty();
            device.sendBytes(Arrays.copyOfRange(SPACE_DOWN, split, SPACE_DOWN.length));
            device.key(KEY_SPACE, false);
            assertThat(bench.edgesAfter(10)).containsExactly("+hard_drop", "-hard_drop");
        }
    }

    @Test
    void autoRepeatAndOtherRecordsPressNothing() {
        device.send(1, KEY_LEFT, 2);
        device.send(4, 4, 1);
        device.send(2, AXIS_X, -5);
        device.key(0xffff, true);

        assertThat(bench.edgesAfter(1)).isEmpty();
    }

    @Test
    void droppedRecordsReleaseEverything() {
        device.key(KEY_SPACE, true);
        device.axis(0x10, -1);
        device.send(0, 3, 0);

        assertThat(bench.edgesAfter(1)).containsExactly("+hard_drop", "+left", "-left", "-hard_drop");
    }

    @Test
    void unpluggingReleasesAndPluggingInAgainWorks() {
        device.key(KEY_LEFT, true);
        device.sendBytes(Arrays.copyOf(SPACE_DOWN, 10));
        assertThat(bench.edgesAfter(1)).containsExactly("+left");

        device.unplug();
        assertThat(bench.edgesAfter(1000)).containsExactly("-left");
        assertThat(bench.inputs.unpluggedDevices()).isEqualTo(1);

        device.plugIn();
        device.key(KEY_LEFT, true);
        assertThat(bench.edgesAfter(251)).containsExactly("+left");
        assertThat(bench.inputs.unpluggedDevices()).isZero();
    }

    @Test
    void hatThatCrossesOverLetsGoBeforeItPresses() {
        assertThat(moves(bench, 0x10, 1, -1, 1, 0))
                .containsExactly("+right", "-right", "+left", "-left", "+right", "-right");
        assertThat(moves(bench, 0x11, -1, 1, 0))
                .containsExactly("+hard_drop", "-hard_drop", "+soft_drop", "-soft_drop");
    }

    @Test
    void encoderAxisRestsInTheMiddleOfItsByte() {
        assertThat(moves(bench, AXIS_X, 127, 0, 128, 255, 127)).containsExactly("+left", "-left", "+right", "-right");
    }

    @Test
    void gamepadAxisIsKnownByItsLargeValuesAndDoesNotChatter() {
        assertThat(moves(bench, AXIS_X, -3000, 0, -17_000, -16_000, -17_000, -11_000, -9000, 32_767, 0))
                .containsExactly("+left", "-left", "+right", "-right");
    }

    @Test
    void configuredRangeOverridesTheGuess() throws HardwareException {
        UsbSettings wide = new UsbSettings(
                0,
                Bench.DEVICE,
                UsbLayout.STANDARD.with(Map.of()),
                new AxisRange(0, 1023),
                Map.of(),
                true,
                GpioSettings.DEFAULT_DEBOUNCE_MILLIS);

        assertThat(moves(new Bench(new InputSettings(List.of(), List.of(wide))), AXIS_X, 512, 200, 500, 1023))
                .containsExactly("+left", "-left", "+right");
    }

    @Test
    void twoPlayersShareOneReaderOfOneEncoder() throws HardwareException {
        Bench shared = new Bench(new InputSettings(
                List.of(),
                List.of(
                        UsbSettings.of(0, Bench.DEVICE).withControls(UsbLayout.STICK.with(Map.of())),
                        UsbSettings.of(1, Bench.DEVICE).withControls(UsbLayout.SECOND_PLAYER.with(Map.of())))));
        shared.device().key(103, true);
        shared.device().key(32, true);

        List<String> threads = new ArrayList<>();
        shared.inputs.start((name, job) -> threads.add(name));
        assertThat(threads).containsExactly("usb");
        assertThat(shared.edgesAfter(1)).containsExactly("+hard_drop", "+left2");
    }

    @Test
    void anyRecordsGiveEdgesThatAlternateAndEndReleased() {
        SplittableRandom random = new SplittableRandom(2);
        int[] codes = {0, 1, 3, 0x10, 0x11, KEY_LEFT, 0x222};
        int[] values = {0, 1, 2, -1, 128, 255, Integer.MIN_VALUE, Integer.MAX_VALUE};
        StringBuilder left = new StringBuilder();
        for (int record = 0; record <= 5000; record++) {
            device.send(random.nextInt(4), codes[random.nextInt(codes.length)], values[random.nextInt(values.length)]);
            if (record == 5000) {
                device.unplug();
            }
            bench.edgesAfter(5).stream().filter(edge -> edge.endsWith("left")).forEach(left::append);
        }

        assertThat(left.toString().replace("+left-left", "")).isEmpty();
        assertThat(left).isNotEmpty();
        assertThat(bench.inputs.isDown(0, Button.LEFT)).isFalse();
    }

    private static List<String> moves(Bench bench, int axis, int... values) {
        for (int value : values) {
            bench.device().axis(axis, value);
        }
        return bench.edgesAfter(1);
    }
}
