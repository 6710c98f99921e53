package dev.wallkick.firmware.screen.internal.game;

import dev.wallkick.firmware.internal.controls.MenuKey;
import dev.wallkick.firmware.internal.round.Round;
import dev.wallkick.firmware.screen.internal.stage.ScreenContext;
import dev.wallkick.hal.Button;

/**
 * A screen that follows a game. It is deaf until the buttons have been left alone for a moment, so that mashing them,
 * for however long, neither skips the results nor enters a name.
 */
abstract class AfterGameScreen extends RoundScreen {
    /** Fast mashing leaves no gap this long. */
    static final int QUIET_TICKS = SECOND / 3;

    /** Nor does a slow, steady thumping leave one this long. */
    static final int CALM_TICKS = SECOND;

    private final int restNeeded;
    private boolean listening;

    AfterGameScreen(ScreenContext context, String name, Round round, int restNeeded) {
        super(context, name, round);
        this.restNeeded = restNeeded;
    }

    /** Whether a press would count now. */
    final boolean isListening() {
        return listening || buttons.idleTicks() >= restNeeded;
    }

    @Override
    public final void press(int seat, Button button) {
        listening = isListening();
        MenuKey key = buttons.keyOf(seat, button);
        if (round.selection.includes(seat) && (listening || needsNoRest(key))) {
            heard(seat, button, key);
        }
    }

    boolean needsNoRest(MenuKey key) {
        return false;
    }

    abstract void heard(int seat, Button button, MenuKey key);
}
