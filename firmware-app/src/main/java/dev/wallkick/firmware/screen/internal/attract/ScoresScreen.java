package dev.wallkick.firmware.screen.internal.attract;

import dev.wallkick.firmware.engine.Mode;
import dev.wallkick.firmware.internal.round.Selection;
import dev.wallkick.firmware.internal.ui.Card;
import dev.wallkick.firmware.internal.ui.Fact;
import dev.wallkick.firmware.internal.ui.FactSheet;
import dev.wallkick.firmware.internal.ui.FigureText;
import dev.wallkick.firmware.internal.ui.Page;
import dev.wallkick.firmware.internal.ui.Sprites;
import dev.wallkick.firmware.render.Text;
import dev.wallkick.firmware.screen.internal.stage.ScreenContext;
import dev.wallkick.firmware.store.Score;
import dev.wallkick.firmware.store.Store;
import java.util.ArrayList;
import java.util.List;

/** A top ten: the featured game's in its turn, or the one that a player has just joined. */
public final class ScoresScreen extends AttractScreen {
    private static final int LONGEST = 15 * SECOND;
    private static final int SHORTEST = 6 * SECOND;
    private static final int BRIEF_DIGITS = 4;
    private static final String WIDEST_ROW = "10 ABC 123456";

    private final FactSheet sheet;
    private final boolean afterGame;

    /** Names the game first, where it is not the default and the panel has no room for a heading. */
    private final Card card;

    private final int cardTicks;

    public ScoresScreen(ScreenContext context, Selection game, boolean usual, List<Score> scores, int starredPlace) {
        super(context, "scores", null);
        List<Fact> facts = new ArrayList<>();
        // Four rows of names and rounded scores say more than one entry at a time, but races are won by hundredths.
        boolean race = game.mode().ranking() == Mode.SHORTEST_TIME;
        boolean brief = !race && page.width() >= Page.WIDE && !page.fits(WIDEST_ROW);
        for (Score score : scores) {
            String label = brief ? score.name() : (facts.size() + 1) + " " + score.name();
            String figure = race ? FigureText.time(score.ticks()) : points(score, brief);
            facts.add(new Fact(label, figure, facts.size() == Math.max(starredPlace, 0)));
        }

        String best = "BEST " + game.label();
        sheet = new FactSheet(page, page.fits(best) ? best : usual ? "BEST" : game.label(), facts);
        afterGame = starredPlace != Store.NO_PLACE;
        card = new Card(Sprites.of(game.mode().id()), best, "");
        cardTicks = usual || afterGame || sheet.isHeaded() ? 0 : card.readingTicks(page);
        if (afterGame) {
            sheet.turnToFact(starredPlace);
        }
    }

    private static String points(Score score, boolean brief) {
        Text text = new Text();

        return (brief ? text.compact(score.score(), BRIEF_DIGITS) : text.number(score.score())).toString();
    }

    @Override
    public void tick() {
        if (age() <= cardTicks) {
            return;
        }
        sheet.tick();
        if (afterGame && age() >= SHORTEST) {
            go.title();
        } else if (age() - cardTicks >= Math.max(SHORTEST, Math.min(LONGEST, sheet.readingTicks()))) {
            go.nextAttractPage();
        }
    }

    @Override
    public void draw() {
        if (age() < cardTicks) {
            card.draw(page, "", age());
        } else {
            sheet.draw();
        }
    }
}
