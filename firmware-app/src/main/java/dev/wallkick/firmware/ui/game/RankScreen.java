package dev.wallkick.firmware.ui.game;

import dev.wallkick.firmware.ui.screen.ScreenContext;
import dev.wallkick.firmware.ui.widget.Leaderboard;
import dev.wallkick.firmware.ui.widget.TopTen;
import dev.wallkick.firmware.visit.Round;
import dev.wallkick.firmware.visit.controls.MenuKey;
import dev.wallkick.hal.Button;

/** The top ten that a player has just joined, with their entry picked out. */
public final class RankScreen extends AfterGameScreen {
    private static final int SHORTEST = 5 * SECOND;

    private final Leaderboard board;
    private final int length;

    public RankScreen(ScreenContext context, Round round, TopTen standings, int place) {
        super(context, "scores", round);
        board = standings.leaderboard(page);
        board.mark(place);
        length = Math.max(SHORTEST, board.readingTicks(place));
    }

    @Override
    boolean takes(int seat, Button button, MenuKey key) {
        if (key == MenuKey.PREVIOUS) {
            return reviews();
        }
        boolean seen = age() >= SECOND / 2;
        if (seen) {
            go.standing(round);
        }
        return seen;
    }

    @Override
    public void tick() {
        board.leaves.tick(1);
        if (age() >= length) {
            go.standing(round);
        }
    }

    @Override
    void drawPage() {
        board.leaves.draw();
    }
}
