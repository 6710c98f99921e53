package dev.wallkick.firmware.operator;

import static dev.wallkick.firmware.engine.Match.TICKS_PER_SECOND;

import dev.wallkick.firmware.internal.ui.Card;
import dev.wallkick.firmware.internal.ui.Dialog;
import dev.wallkick.firmware.internal.ui.Page;
import dev.wallkick.firmware.store.Store;

/** Asks before it empties the score tables. Pressing accept again and again only ever answers no. */
final class ResetPage extends Dialog {
    private static final int DONE_TICKS = 2 * TICKS_PER_SECOND;
    private static final Card ERASED = new Card(Signs.TICK, "ERASED", "");

    private final Store store;
    private boolean yes;
    private int doneTicksLeft;
    private final Card question = new Card(Signs.BIN, "ERASE SCORES?", "", text -> text.add(yes ? "YES" : "NO"));

    ResetPage(Store store) {
        this.store = store;
    }

    @Override
    protected void moved(int step) {
        yes = step > 0;
    }

    @Override
    public void accept() {
        if (yes && doneTicksLeft == 0) {
            store.resetScores();
            doneTicksLeft = DONE_TICKS;
        } else {
            finish();
        }
    }

    @Override
    protected void tick() {
        if (doneTicksLeft > 0 && --doneTicksLeft == 0) {
            finish();
        }
    }

    @Override
    public void draw(Page page) {
        (doneTicksLeft > 0 ? ERASED : question).draw(page, "", ticks(), yes ? 1 : 0, doneTicksLeft > 0 ? 1 : 2);
    }
}
