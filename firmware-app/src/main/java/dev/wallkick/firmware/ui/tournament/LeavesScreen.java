package dev.wallkick.firmware.ui.tournament;

import dev.wallkick.firmware.sound.Cue;
import dev.wallkick.firmware.ui.screen.Screen;
import dev.wallkick.firmware.ui.screen.ScreenContext;
import dev.wallkick.firmware.ui.widget.Booklet;
import dev.wallkick.firmware.visit.controls.MenuKey;

/** The bracket or the podium, for anyone to leaf through. */
public class LeavesScreen extends Screen {
    private static final int TIMEOUT = 60 * SECOND;

    private final Booklet leaves;
    final Runnable done;

    /** A game has just ended, and its buttons may still be mashed. */
    private boolean hurried;

    public LeavesScreen(ScreenContext context, String name, Booklet leaves, boolean afterGame, Runnable done) {
        super(context, name);
        this.leaves = show(leaves);
        patience = TIMEOUT;
        this.done = done;
        hurried = afterGame;
    }

    @Override
    public final void key(int seat, MenuKey key) {
        if (!hurried) {
            answer(seat, key);
        }
    }

    void answer(int seat, MenuKey key) {
        sound.play(Cue.MENU_MOVE);
        if (key.isChoosing()) {
            leaves.take(key);
        } else {
            done.run();
        }
    }

    @Override
    protected void tick() {
        hurried &= idleTicks() < SECOND;
    }
}
