package dev.wallkick.hal.input;

import static dev.wallkick.hal.Button.LEFT;
import static dev.wallkick.hal.Button.RIGHT;
import static org.assertj.core.api.Assertions.assertThat;

import dev.wallkick.hal.Button;
import dev.wallkick.hal.HardwareException;
import dev.wallkick.hal.Switches.Fault;
import java.util.List;
import org.junit.jupiter.api.Test;

class BrokenSwitchTest {
    private static final int KEY_LEFT = 105;

    private final Bench bench = new Bench(new InputSettings(InputSettings.DEFAULT.gpio(), Bench.USB.usb()));

    BrokenSwitchTest() throws HardwareException {}

    @Test
    void stuckSwitchIsReleasedAndFlaggedUntilItOpens() {
        bench.pin(LEFT).press();
        assertThat(bench.edgesAfter(29_900)).containsExactly("+left");
        assertThat(bench.edgesAfter(200)).containsExactly("-left");
        assertThat(bench.inputs.fault(0, LEFT)).isEqualTo(Fault.STUCK);
        assertThat(bench.inputs.isDown(0, LEFT)).isTrue();

        bench.pin(LEFT).release();
        assertThat(bench.edgesAfter(20)).isEmpty();
        assertThat(bench.inputs.fault(0, LEFT)).isEqualTo(Fault.NONE);

        bench.pin(LEFT).press();
        assertThat(bench.edgesAfter(1)).containsExactly("+left");
    }

    @Test
    void stuckPinLeavesTheSameButtonWorkingOverUsb() {
        bench.pin(LEFT).press();
        assertThat(bench.edgesAfter(30_100)).containsExactly("+left", "-left");

        bench.device().key(KEY_LEFT, true);
        bench.device().key(KEY_LEFT, false);

        assertThat(bench.edgesAfter(1)).containsExactly("+left", "-left");
    }

    @Test
    void buttonOnBothGpioAndUsbIsDownWhileEitherIs() {
        bench.pin(LEFT).press();
        bench.device().key(KEY_LEFT, true);
        assertThat(bench.edgesAfter(20)).containsExactly("+left");

        bench.pin(LEFT).release();
        assertThat(bench.edgesAfter(20)).isEmpty();

        bench.device().key(KEY_LEFT, false);
        assertThat(bench.edgesAfter(10)).containsExactly("-left");
    }

    @Test
    void mainsHumIsIgnoredUntilItStopsAndOtherButtonsStillWork() {
        tapLeft(20, 150);
        assertThat(bench.edgesAfter(2000)).last().isEqualTo("-left");
        assertThat(bench.inputs.fault(0, LEFT)).isEqualTo(Fault.FLOODING);

        bench.pin(RIGHT).press();
        assertThat(bench.edgesAfter(1000)).containsExactly("+right");

        bench.stall(2200);
        assertThat(bench.inputs.fault(0, LEFT)).isEqualTo(Fault.NONE);
        bench.pin(LEFT).press();
        assertThat(bench.edgesAfter(1)).containsExactly("+left");
    }

    @Test
    void thirtyTapsASecondAreAllCounted() {
        tapLeft(33, 300);

        assertThat(bench.edgesAfter(10_000)).hasSize(600);
    }

    @Test
    void floodingUsbKeyIsIgnoredToo() {
        for (int tap = 0; tap < 400; tap++) {
            bench.device().key(KEY_LEFT, true);
            bench.device().key(KEY_LEFT, false);
        }

        assertThat(bench.edgesAfter(1)).hasSize(2 * Line.STREAM_BURST);
        assertThat(bench.inputs.fault(0, LEFT)).isEqualTo(Fault.FLOODING);
    }

    @Test
    void fullRingKeepsTheOldestEdgesAndLeavesNoButtonDown() {
        bench.pin(RIGHT).pressAt(0).releaseAt(29_000);
        tapLeft(40, 700);

        List<String> edges = bench.edgesAfter(29_100);

        // Room is kept to release every button of two seats and two phones.
        assertThat(edges).hasSizeBetween(EdgeRing.CAPACITY - 4 * Button.values().length, EdgeRing.CAPACITY);
        assertThat(String.join("", edges)).isEqualTo("+right" + "+left-left".repeat(edges.size() / 2 - 1) + "-right");
    }

    private void tapLeft(int periodMillis, int taps) {
        for (long tap = 0; tap < taps; tap++) {
            bench.pin(LEFT).pressAt(1 + tap * periodMillis).releaseAt(1 + tap * periodMillis + periodMillis / 2);
        }
    }
}
