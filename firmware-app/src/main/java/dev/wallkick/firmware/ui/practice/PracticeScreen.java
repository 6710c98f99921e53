package dev.wallkick.firmware.ui.practice;

import dev.wallkick.firmware.ui.screen.Screen;
import dev.wallkick.firmware.ui.screen.ScreenContext;
import dev.wallkick.firmware.visit.Practice;

/** A screen of a visit to practice. */
public abstract class PracticeScreen extends Screen {
    /** How long a button or a chord is kept down to mean something else. */
    static final int LONG_PRESS = SECOND / 2;

    /** Longer than a game's, since a piece that hangs invites thought. */
    private static final int TIMEOUT = 3 * 60 * SECOND;

    public final Practice practice;

    PracticeScreen(ScreenContext context, String name, Practice practice) {
        super(context, name, practice.presenter());
        heard = practice.selection;
        this.practice = practice;
    }

    abstract void step();

    @Override
    public final void tick() {
        if (practice.timesOut && buttons.idleTicks() >= TIMEOUT) {
            go.title();
        } else {
            step();
        }
    }

    @Override
    public boolean isPlayedFrom(int seat) {
        return practice.selection.includes(seat);
    }

    @Override
    public void abandon() {
        practice.finish();
    }
}
