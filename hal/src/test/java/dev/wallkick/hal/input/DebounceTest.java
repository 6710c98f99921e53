package dev.wallkick.hal.input;

import static dev.wallkick.hal.Button.COIN;
import static dev.wallkick.hal.Button.HARD_DROP;
import static dev.wallkick.hal.Button.LEFT;
import static dev.wallkick.hal.Button.RIGHT;
import static dev.wallkick.hal.Button.ROTATE_CW;
import static org.assertj.core.api.Assertions.assertThat;

import dev.wallkick.hal.HardwareException;
import dev.wallkick.hal.mock.MockPlatform;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class DebounceTest {
    private final Bench bench = new Bench(InputSettings.DEFAULT);

    DebounceTest() throws HardwareException {}

    @Test
    void wornButtonThatBouncesAtBothEndsIsOnePress() {
        bench.pin(ROTATE_CW).pressAt(0).releaseAt(1).pressAt(2);
        bench.pin(ROTATE_CW).releaseAt(200).pressAt(201).releaseAt(203);

        assertThat(bench.timeline(300)).containsExactly("0 +rotate_cw", "211 -rotate_cw");
    }

    @Test
    void dropoutInTheMiddleOfAPushDropsOnePiece() {
        bench.pin(HARD_DROP).pressAt(10).releaseAt(50).pressAt(53).releaseAt(90);

        assertThat(bench.timeline(150)).containsExactly("10 +hard_drop", "98 -hard_drop");
    }

    @Test
    void stickThatRollsThroughADiagonalPressesUpOnce() {
        bench.pin(HARD_DROP).pressAt(0).releaseAt(120);
        bench.pin(RIGHT).pressAt(30).releaseAt(60);

        assertThat(bench.edgesAfter(150)).containsExactly("+hard_drop", "+right", "-right", "-hard_drop");
    }

    @Test
    void releaseInsideTheDebounceWindowIsNotLost() {
        bench.pin(LEFT).pressAt(0).releaseAt(2);

        assertThat(bench.timeline(33)).containsExactly("0 +left", "10 -left");
    }

    @Test
    void releaseThatNoPollWitnessedIsFoundFromTheLevel() {
        bench.pin(LEFT).pressAt(0).releaseAt(20);
        bench.stall(1);
        bench.platform.clock().advanceMillis(100);

        assertThat(bench.edgesAfter(9)).containsExactly("+left", "-left");
    }

    @Test
    void everyEdgeWakesTheFrameThread() {
        bench.stall(5);
        assertThat(bench.platform.clock().isWoken()).isFalse();

        bench.pin(LEFT).press();
        bench.stall(1);

        assertThat(bench.platform.clock().isWoken()).isTrue();
    }

    @Test
    void secondPlayerMayBeActiveHighWithALongerWindow() throws HardwareException {
        Bench two = new Bench(new InputSettings(
                List.of(GpioSettings.of(0, Map.of(LEFT, 5)), new GpioSettings(1, Map.of(LEFT, 4), true, 20)),
                List.of()));
        assertThat(two.platform.scriptedPin(4).isHigh()).as("pulled down").isFalse();
        assertThat(two.timeline(5)).isEmpty();

        two.platform.scriptedPin(4).setHigh(true);
        two.platform.scriptedPin(4).releaseAt(10);

        assertThat(two.timeline(50)).containsExactly("5 +left2", "30 -left2");
        assertThat(two.inputs.isWired(1, LEFT)).isTrue();
        assertThat(two.inputs.isWired(1, RIGHT)).isFalse();
    }

    @Test
    void buttonHeldAtPowerOnIsNotedAndPressesNothing() throws HardwareException {
        MockPlatform platform = new MockPlatform();
        platform.scriptedPin(5).pressAt(0).releaseAt(500).pressAt(600);
        platform.scriptedPin(24).pressAt(0).releaseAt(100);
        Bench held = new Bench(InputSettings.DEFAULT, platform);

        assertThat(held.inputs.isDown(0, LEFT)).isTrue();
        assertThat(held.timeline(700)).containsExactly("600 +left");
        assertThat(held.inputs.wasDownAtPowerOn(0, LEFT)).isTrue();
        assertThat(held.inputs.wasDownAtPowerOn(0, RIGHT)).isFalse();
        assertThat(held.inputs.wasDownAtPowerOn(1, LEFT)).isFalse();
    }

    @Test
    void fiveQuickPulsesDuringAStallAreFiveCoins() {
        for (int pulse = 0; pulse < 5; pulse++) {
            bench.pin(COIN).pressAt(10 + 100 * pulse).releaseAt(30 + 100 * pulse);
        }

        assertThat(String.join("", bench.edgesAfter(600))).isEqualTo("+coin-coin".repeat(5));
    }

    @ParameterizedTest(name = "{0} ms is {1} coins")
    @CsvSource({"1,0", "9,0", "14,0", "15,1", "120,1", "250,1", "252,0", "2000,0"})
    void onlyAPulseOfAnAcceptorsLengthIsACoin(int millis, int coins) {
        bench.pin(COIN).pressAt(10).releaseAt(10 + millis);

        assertThat(String.join("", bench.edgesAfter(millis + 50))).isEqualTo("+coin-coin".repeat(coins));
    }

    @Test
    void burstOfSpikesBuysNoCredit() {
        for (int spike = 0; spike < 30; spike++) {
            bench.pin(COIN).pressAt(10 + 3 * spike).releaseAt(11 + 3 * spike);
        }

        assertThat(bench.edgesAfter(200)).isEmpty();
    }

    @Test
    void bouncingCoinSwitchIsOneCoin() {
        bench.pin(COIN).pressAt(10).releaseAt(11).pressAt(13).releaseAt(50);
        bench.pin(COIN).pressAt(52).releaseAt(53);

        assertThat(bench.timeline(100)).containsExactly("61 +coin", "61 -coin");
    }

    @Test
    void longWindowForWornButtonsStillCountsShortPulses() throws HardwareException {
        Bench worn = new Bench(new InputSettings(List.of(new GpioSettings(0, Map.of(COIN, 24), false, 50)), List.of()));
        worn.pin(COIN).pressAt(10).releaseAt(30).pressAt(50).releaseAt(70);

        assertThat(worn.edgesAfter(100)).containsExactly("+coin", "-coin", "+coin", "-coin");
    }
}
