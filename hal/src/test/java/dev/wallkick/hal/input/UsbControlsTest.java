package dev.wallkick.hal.input;

import static org.assertj.core.api.Assertions.assertThat;

import dev.wallkick.hal.AxisRange;
import dev.wallkick.hal.Button;
import dev.wallkick.hal.HardwareException;
import dev.wallkick.hal.mock.MockEventDevice;
import dev.wallkick.hal.mock.MockPlatform;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Bounce, lost records, and axes of every range and resting place, on a device that answers as the kernel's do. */
class UsbControlsTest {
    private static final String NODE = "/dev/input/event1";
    private static final int KEY_LEFT = 105;
    private static final int KEY_RIGHT = 106;
    private static final int KEY_SPACE = 57;
    private static final int HAT_X = 0x10;
    private static final int HAT_Y = 0x11;
    private static final AxisRange BYTE = new AxisRange(0, 255);

    private final MockPlatform platform = new MockPlatform();
    private final MockEventDevice pad = Pads.plugIn(platform, 1, Pads.DRAGONRISE, "usb-1", Pads.TWELVE_BUTTONS);

    @Test
    void aDropoutWhileHeldIsOnePressWithNoLag() throws HardwareException {
        Bench bench = bench(Map.of());
        pad.key(KEY_SPACE, true);
        assertThat(bench.timeline(40)).containsExactly("0 +hard_drop");
        pad.key(KEY_SPACE, false);
        assertThat(bench.timeline(3)).isEmpty();
        pad.key(KEY_SPACE, true);
        assertThat(bench.timeline(37)).isEmpty();
        pad.key(KEY_SPACE, false);
        assertThat(bench.timeline(20)).containsExactly("88 -hard_drop");
    }

    @Test
    void recordsThatComeInOneReadAreJudgedByTheirOwnTimes() throws HardwareException {
        int value = 0;
        for (int millis : new int[] {0, 1, 2, 40, 43, 80, 120, 160}) {
            value = 1 - value;
            ByteBuffer record = ByteBuffer.allocate(24).order(ByteOrder.LITTLE_ENDIAN);
            record.putLong(1_700_000_000).putLong(millis * 1000L);
            pad.sendBytes(record.putShort((short) 1)
                    .putShort((short) KEY_SPACE)
                    .putInt(value)
                    .array());
        }

        assertThat(bench(Map.of()).edgesAfter(10))
                .containsExactly("+hard_drop", "-hard_drop", "+hard_drop", "-hard_drop");
    }

    @Test
    void aStickThatCrossesOverIsNeverOnBothSides() throws HardwareException {
        Bench bench = bench(Map.of());
        pad.axis(HAT_X, 1);
        bench.edgesAfter(50);
        pad.axis(HAT_X, -1);

        assertThat(bench.edgesAfter(1)).containsExactly("-right", "+left");
    }

    @Test
    void afterLostRecordsTheDeviceIsAskedWhatIsHeld() throws HardwareException {
        pad.declareAxis(HAT_Y, new AxisRange(-1, 1), 0);
        Bench bench = bench(Map.of());
        pad.key(KEY_SPACE, true);
        pad.key(KEY_LEFT, true);
        bench.edgesAfter(500);
        pad.key(KEY_LEFT, false);
        pad.axis(HAT_Y, 1);
        pad.overflow();
        pad.send(1, KEY_RIGHT, 1);
        pad.key(KEY_RIGHT, false);

        assertThat(bench.edgesAfter(20)).containsExactlyInAnyOrder("-left", "+soft_drop");
        assertThat(bench.inputs.isDown(0, Button.HARD_DROP)).isTrue();
    }

    @ParameterizedTest(name = "{0}")
    @CsvSource(textBlock = """
            a Xin-Mo's stick,                 0x00, -1,   1,   0, -1 0 1 0,              +left +right
            a hat that is really a stick,     0x10, -30,  30,  1, -2 3 -30 1 29,         +left +right
            a hat that counts from 0,         0x10, 0,    2,   1, 0 1 2,                 +left +right
            a stick found before it reports,  0x00, 0,    255, 0, 127 0 127 255,         +left +right
            a stick held as it is plugged in, 0x00, 0,    255, 9, 60 130 . . . . 126 0,  +left
            a trigger,                        0x00, 0,    255, 0, 60 120 255 140 50 0,   +right
            a pedal that rests high,          0x00, 0,    255, 255, 100 0 170 255 100 0, +left +left
            """)
    void axesGoByTheirOwnRangeAndRestingPlace(
            String name, int axis, int min, int max, int found, String values, String presses)
            throws HardwareException {
        pad.declareAxis(axis, new AxisRange(min, max), found);
        Bench bench = bench(Map.of());
        List<String> edges = new ArrayList<>(bench.edgesAfter(150));
        for (String value : values.split(" ", -1)) {
            if (!value.equals(".")) {
                pad.axis(axis, Integer.parseInt(value));
            }
            edges.addAll(bench.edgesAfter(50));
        }

        assertThat(edges).filteredOn(edge -> edge.startsWith("+")).containsExactly(presses.split(" ", -1));
    }

    @Test
    void theFirstReportSaysWhereAnAxisRests() throws HardwareException {
        pad.declareAxis(1, BYTE, 0);
        Bench bench = bench(Map.of());
        bench.stall(10);
        pad.axis(1, 255);

        assertThat(bench.edgesAfter(1000)).isEmpty();
    }

    @ParameterizedTest
    @CsvSource({"abs_hat0y-, true", "btn_dpad_up, true", "key_up, true", "btn_west, false", "key_space, false"})
    void theControlThatDropsSaysWhetherItIsAStick(String name, boolean stick) throws HardwareException {
        UsbControl control = UsbControl.named(name);
        Bench bench = bench(Map.of(Button.HARD_DROP, List.of(control)));
        pad.send(control.isHat() ? 3 : 1, control.code(), control.isHat() ? -1 : 1);

        assertThat(bench.edgesAfter(1)).containsExactly("+hard_drop");
        assertThat(bench.inputs.dropsWithStick(0, !stick)).isEqualTo(stick);
    }

    @Test
    void theProbeHearsAnyAxisAndNamesOneSwitchOnce() {
        pad.declareAxis(5, BYTE, 0);
        try (UsbProbe probe = new UsbProbe(NODE, platform, false)) {
            assertThat(held(probe)).isEmpty();
            pad.axis(5, 255);
            assertThat(held(probe)).containsExactly("abs_rz+");
            pad.key(0x139, true);
            assertThat(held(probe)).containsExactly("btn_tr2");
            pad.key(0x139, false);
            pad.axis(5, 0);
            pad.axis(0x28, 0);
            assertThat(held(probe)).containsExactly("abs_misc-");
            pad.axis(0, 0);
            pad.axis(1, 0);
            assertThat(held(probe)).containsExactly("abs_x-", "abs_y-");
        }
    }

    private List<String> held(UsbProbe probe) {
        probe.step();
        platform.clock().advanceMillis(150);
        return probe.held().stream().map(UsbControl::name).toList();
    }

    private Bench bench(Map<Button, List<UsbControl>> named) throws HardwareException {
        UsbSettings settings = UsbSettings.of(0, NODE).withControls(UsbLayout.STANDARD.with(named));
        return new Bench(new InputSettings(List.of(), List.of(settings)), platform);
    }
}
