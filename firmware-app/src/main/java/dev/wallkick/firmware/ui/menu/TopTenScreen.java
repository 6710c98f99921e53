package dev.wallkick.firmware.ui.menu;

import dev.wallkick.firmware.ui.screen.Screen;
import dev.wallkick.firmware.ui.screen.ScreenContext;
import dev.wallkick.firmware.ui.widget.Card;
import dev.wallkick.firmware.ui.widget.Leaderboard;
import dev.wallkick.firmware.ui.widget.Sprites;
import dev.wallkick.firmware.ui.widget.TopTen;
import dev.wallkick.firmware.visit.controls.MenuKey;
import java.util.function.IntPredicate;

/** A top ten to browse. Accepting an entry shows its whole game. */
public final class TopTenScreen extends Screen {
    /** How long the store may take to read a replay. */
    private static final int PATIENCE = 2 * SECOND;

    private static final int TICKS_PER_TRY = 10;
    private static final int NOT_ASKED = -1;
    private static final Card LOADING = new Card(Sprites.EYE, "LOADING");
    private static final Card NO_REPLAY = new Card(Sprites.QUIT, "NO REPLAY");

    private final Leaderboard board;
    private final IntPredicate watch;
    private final Runnable back;
    private int ticksSinceAsked = NOT_ASKED;

    /** Watching a place shows its replay, or returns false if that is not at hand. */
    public TopTenScreen(ScreenContext context, TopTen standings, int place, IntPredicate watch, Runnable back) {
        super(context, "top-ten");
        patience = MENU_TIMEOUT;
        this.watch = watch;
        this.back = back;
        board = show(standings.leaderboard(page));
        board.mark(place);
    }

    @Override
    public void key(int seat, MenuKey key) {
        click(key);
        ticksSinceAsked = NOT_ASKED;
        if (key.isChoosing()) {
            board.take(key);
        } else if (key == MenuKey.BACK) {
            back.run();
        } else {
            ticksSinceAsked = 0;
        }
    }

    @Override
    protected void tick() {
        if (ticksSinceAsked >= PATIENCE + NO_REPLAY.readingTicks(page)) {
            ticksSinceAsked = NOT_ASKED;
        } else if (ticksSinceAsked != NOT_ASKED
                && (ticksSinceAsked >= PATIENCE
                        || ticksSinceAsked % TICKS_PER_TRY != 0
                        || !watch.test(board.marked()))) {
            ticksSinceAsked++;
        }
    }

    @Override
    public void draw() {
        if (ticksSinceAsked >= PATIENCE) {
            NO_REPLAY.draw(page, "", ticksSinceAsked - PATIENCE);
        } else if (ticksSinceAsked != NOT_ASKED) {
            LOADING.draw(page, "", ticksSinceAsked);
        } else {
            super.draw();
        }
    }
}
