package dev.wallkick.firmware.ui.attract;

import dev.wallkick.firmware.ui.screen.Screen;
import dev.wallkick.firmware.ui.widget.Booklet;
import dev.wallkick.firmware.ui.widget.Card;
import dev.wallkick.firmware.ui.widget.Leaderboard;
import dev.wallkick.firmware.ui.widget.Page;
import dev.wallkick.firmware.ui.widget.Picture;
import dev.wallkick.firmware.ui.widget.TopTen;

/** A top ten in its turn. A panel that shows few entries at a time stops after the best of them. */
public final class ScoreLeaves extends Booklet {
    private static final int LONGEST = 15 * Screen.SECOND;
    private static final int SHORTEST = 6 * Screen.SECOND;

    /** It names the table first, where its heading has no room or does not say all. A narrow panel has signs for it. */
    public ScoreLeaves(Page page, TopTen standings) {
        super(page);
        withoutDots();
        Leaderboard board = standings.leaderboard(page);
        Card card = standings.card(page);
        boolean usual = standings.rules().isEmpty();
        boolean named = board.isTitled() && usual && standings.title().isEmpty();
        if (!named && usual && !page.fits(card.label())) {
            for (Picture sign : standings.signs()) {
                add(Screen.SECOND, ticks -> sign.drawAlone(page, page.height(), ticks));
            }
        } else if (!named) {
            add(card, "TOP TEN");
        }
        int shown = board.size();
        while (shown > 1 && board.readingTicks(shown) > LONGEST) {
            shown--;
        }
        add(Math.max(SHORTEST, board.readingTicks(shown)), board::drawAt);
    }
}
