package dev.wallkick.firmware.screen;

import dev.wallkick.hal.Button;

/**
 * A screen that follows a game. It is deaf until the buttons have been left alone for a moment, so that mashing them,
 * for however long, neither skips the results nor enters a name.
 */
abstract class AfterGameScreen extends Screen {
    /** Fast mashing leaves no gap this long. */
    static final int QUIET_TICKS = SECOND / 3;

    /** Nor does a slow, steady thumping leave one this long. */
    static final int CALM_TICKS = SECOND;

    final Round round;
    private final int restNeeded;
    private boolean listening;

    AfterGameScreen(Stage stage, String name, Round round, int restNeeded) {
        super(stage, name);
        this.round = round;
        this.restNeeded = restNeeded;
    }

    /** Whether a press would count now. */
    final boolean isListening() {
        return listening || stage.idleTicks() >= restNeeded;
    }

    @Override
    final void press(int seat, Button button) {
        listening = isListening();
        Key key = stage.keyOf(seat, button);
        if (round.selection().includes(seat) && (listening || needsNoRest(key))) {
            heard(seat, button, key);
        }
    }

    boolean needsNoRest(Key key) {
        return false;
    }

    abstract void heard(int seat, Button button, Key key);

    @Override
    final Round round() {
        return round;
    }
}
