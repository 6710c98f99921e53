package dev.wallkick.firmware.screen;

import dev.wallkick.firmware.engine.Mode;
import dev.wallkick.firmware.render.Text;
import dev.wallkick.firmware.store.Score;
import dev.wallkick.firmware.store.Store;
import java.util.ArrayList;
import java.util.List;

/** A top ten: the featured game's in its turn, or the one that a player has just joined. */
final class ScoresScreen extends AttractScreen {
    private static final int LONGEST = 15 * SECOND;
    private static final int SHORTEST = 6 * SECOND;
    private static final int BRIEF_DIGITS = 4;
    private static final String WIDEST_ROW = "10 ABC 123456";

    private final FactSheet sheet;
    private final boolean afterGame;

    /** Names the game first, where it is not the default and the panel has no room for a heading. */
    private final Card card;

    private final int cardTicks;

    private ScoresScreen(Stage stage, Selection game, List<Score> scores, int starredPlace) {
        super(stage, "scores");
        List<Fact> facts = new ArrayList<>();
        // Four rows of names and rounded scores say more than one entry at a time, but races are won by hundredths.
        boolean race = game.mode().ranking() == Mode.SHORTEST_TIME;
        boolean brief = !race && stage.page.width() >= Page.WIDE && !stage.page.fits(WIDEST_ROW);
        for (Score score : scores) {
            String label = brief ? score.name() : (facts.size() + 1) + " " + score.name();
            String figure = race ? Figures.time(score.ticks()) : points(score, brief);
            facts.add(new Fact(label, figure, facts.size() == Math.max(starredPlace, 0)));
        }
        boolean usual = stage.catalogue.isRankedDefault(game);
        String best = "BEST " + game.label();
        sheet = new FactSheet(stage.page, stage.page.fits(best) ? best : usual ? "BEST" : game.label(), facts);
        afterGame = starredPlace != Store.NO_PLACE;
        card = new Card(Sprites.of(game.mode()), best, "");
        cardTicks = usual || afterGame || sheet.isHeaded() ? 0 : card.readingTicks(stage.page);
        if (afterGame) {
            sheet.turnToFact(starredPlace);
        }
    }

    private static String points(Score score, boolean brief) {
        Text text = new Text();

        return (brief ? text.compact(score.score(), BRIEF_DIGITS) : text.number(score.score())).toString();
    }

    /** The featured game's table, or if that is empty the screen that follows it. */
    static Screen inTurn(Stage stage) {
        List<Score> scores = stage.store.scores(stage.showcase.table());
        return scores.isEmpty()
                ? new HowToPlayScreen(stage)
                : new ScoresScreen(stage, stage.showcase.featured(), scores, Store.NO_PLACE);
    }

    static Screen after(Stage stage, Round round) {
        Selection selection = round.selection();
        List<Score> scores = stage.store.scores(stage.catalogue.table(selection));
        return new ScoresScreen(stage, selection, scores, round.place());
    }

    @Override
    void tick() {
        if (age() <= cardTicks) {
            return;
        }
        sheet.tick();
        if (afterGame && age() >= SHORTEST) {
            stage.showTitle();
        } else if (age() - cardTicks >= Math.max(SHORTEST, Math.min(LONGEST, sheet.readingTicks()))) {
            stage.show(new HowToPlayScreen(stage));
        }
    }

    @Override
    void draw(Page page) {
        if (age() < cardTicks) {
            card.draw(page, "", age());
        } else {
            sheet.draw();
        }
    }
}
