package dev.wallkick.firmware.ui.attract;

import dev.wallkick.firmware.ui.screen.ScreenContext;
import dev.wallkick.firmware.ui.widget.Booklet;
import dev.wallkick.firmware.ui.widget.Card;
import dev.wallkick.firmware.ui.widget.Leaderboard;
import dev.wallkick.firmware.ui.widget.Picture;
import dev.wallkick.firmware.ui.widget.TopTen;
import java.util.List;

/** A top ten in its turn. A panel that shows few entries at a time stops after the best of them. */
public final class ScoresScreen extends AttractScreen {
    private static final int LONGEST = 15 * SECOND;
    private static final int SHORTEST = 6 * SECOND;

    private final Booklet leaves;

    /** Names the table first, where its heading has no room or does not say all. A narrow panel has signs for it. */
    private final Card card;

    private final List<Picture> signs;
    private final int cardTicks;
    private final int length;

    public ScoresScreen(ScreenContext context, TopTen standings) {
        super(context, "scores", null);
        Leaderboard board = standings.leaderboard(page);
        leaves = board.leaves;
        card = standings.card(page);
        signs = !page.fits(card.label()) && standings.rules().isEmpty() ? standings.signs() : List.of();
        cardTicks = board.isTitled()
                        && standings.rules().isEmpty()
                        && standings.title().isEmpty()
                ? 0
                : signs.isEmpty() ? card.readingTicks(page) : signs.size() * SECOND;
        int shown = leaves.size();
        while (shown > 1 && leaves.readingTicks(shown) > LONGEST) {
            shown--;
        }
        length = cardTicks + Math.max(SHORTEST, leaves.readingTicks(shown));
    }

    @Override
    public void tick() {
        if (age() >= length) {
            go.nextAttractPage();
        } else if (age() > cardTicks) {
            leaves.tick(leaves.size());
        }
    }

    @Override
    public void draw() {
        if (age() >= cardTicks) {
            leaves.draw();
        } else if (signs.isEmpty()) {
            card.draw(page, "TOP TEN", age());
        } else {
            signs.get(age() / SECOND).drawAlone(page, page.height(), age());
        }
    }
}
