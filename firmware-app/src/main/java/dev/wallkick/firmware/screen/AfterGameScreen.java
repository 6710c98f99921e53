package dev.wallkick.firmware.screen;

import dev.wallkick.hal.Button;

/**
 * A screen that follows a game. It is deaf to the playing buttons until they have been left alone for a moment, so
 * that mashing them, for however long, neither skips the results nor enters a name.
 */
abstract class AfterGameScreen extends Screen {
    static final int QUIET_TICKS = SECOND / 3;

    final Round round;
    private boolean listening;

    AfterGameScreen(Stage stage, String name, Round round) {
        super(stage, name);
        this.round = round;
    }

    @Override
    final void press(int seat, Button button) {
        listening |= idleTicks() >= QUIET_TICKS;
        Key key = stage.keyOf(seat, button);
        if (round.selection().includes(seat) && (listening || key == Key.START)) {
            heard(seat, button, key);
        }
    }

    abstract void heard(int seat, Button button, Key key);

    @Override
    final Round round() {
        return round;
    }
}
