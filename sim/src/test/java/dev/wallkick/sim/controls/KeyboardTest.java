package dev.wallkick.sim.controls;

import static java.awt.event.KeyEvent.VK_DOWN;
import static java.awt.event.KeyEvent.VK_UP;
import static java.awt.event.KeyEvent.VK_X;
import static org.assertj.core.api.Assertions.assertThat;

import dev.wallkick.hal.Button;
import org.junit.jupiter.api.Test;

class KeyboardTest {
    private static final Control TURN = new Control(0, Button.ROTATE_CW);
    private static final Control DROP = new Control(0, Button.SOFT_DROP);

    private final RecordingHands hands = new RecordingHands();
    private final Keyboard keyboard = new Keyboard(hands);

    @Test
    void repeatSentAsReleaseAndPressIsOnePress() {
        keyboard.press(VK_X, TURN, 0);
        for (long millis = 500; millis < 900; millis += 33) {
            keyboard.release(VK_X, millis);
            keyboard.press(VK_X, TURN, millis);
            keyboard.settle();
        }
        assertThat(hands.changes).containsExactly("+rotate_cw");
        keyboard.release(VK_X, 910);
        keyboard.settle();
        assertThat(hands.changes).containsExactly("+rotate_cw", "-rotate_cw");
    }

    @Test
    void repeatSentAsFurtherPressesIsOnePress() {
        keyboard.press(VK_X, TURN, 0);
        keyboard.press(VK_X, TURN, 500);
        assertThat(hands.changes).containsExactly("+rotate_cw");
    }

    @Test
    void quickSecondTapCountsEvenIfBothArriveInOneBatch() {
        keyboard.press(VK_X, TURN, 0);
        keyboard.release(VK_X, 30);
        keyboard.press(VK_X, TURN, 42);
        assertThat(hands.changes).containsExactly("+rotate_cw", "-rotate_cw", "+rotate_cw");
    }

    @Test
    void buttonWithTwoKeysIsDownWhileEitherIs() {
        keyboard.press(VK_X, TURN, 0);
        keyboard.press(VK_UP, TURN, 10);
        keyboard.release(VK_X, 20);
        keyboard.settle();
        assertThat(hands.changes).containsExactly("+rotate_cw");
        keyboard.release(VK_UP, 30);
        keyboard.settle();
        assertThat(hands.changes).containsExactly("+rotate_cw", "-rotate_cw");
    }

    @Test
    void losingFocusReleasesEveryKeyWithNoKeyUp() {
        keyboard.press(VK_DOWN, DROP, 0);
        keyboard.press(VK_X, TURN, 5);
        keyboard.releaseAll();
        assertThat(hands.changes).containsExactlyInAnyOrder("+soft_drop", "+rotate_cw", "-soft_drop", "-rotate_cw");
    }
}
