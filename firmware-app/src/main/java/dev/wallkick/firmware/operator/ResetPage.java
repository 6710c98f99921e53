package dev.wallkick.firmware.operator;

import static dev.wallkick.firmware.engine.Match.TICKS_PER_SECOND;

import dev.wallkick.firmware.store.Store;
import org.jspecify.annotations.Nullable;

/** Asks before it empties the score tables. Pressing accept again and again only ever answers no. */
final class ResetPage extends Page {
    private static final int DONE_TICKS = 2 * TICKS_PER_SECOND;

    private final Store store;
    private boolean yes;
    private int doneTicksLeft;

    ResetPage(Store store) {
        this.store = store;
    }

    @Override
    void move(int step) {
        yes = step > 0;
    }

    @Override
    @Nullable
    Page accept() {
        if (yes && doneTicksLeft == 0) {
            store.resetScores();
            doneTicksLeft = DONE_TICKS;
        } else {
            finish();
        }
        return null;
    }

    @Override
    void tick() {
        if (doneTicksLeft > 0 && --doneTicksLeft == 0) {
            finish();
        }
    }

    @Override
    void draw(Card card) {
        if (doneTicksLeft > 0) {
            card.loneHeading(Signs.TICK, "ERASED", card.theme().good());
            return;
        }
        card.heading(Signs.BIN, "ERASE SCORES?", card.theme().danger());
        card.value(
                yes ? "YES" : "NO", yes ? card.theme().danger() : card.theme().text());
        card.position(yes ? 1 : 0, 2);
    }
}
