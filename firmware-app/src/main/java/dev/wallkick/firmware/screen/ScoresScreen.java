package dev.wallkick.firmware.screen;

import dev.wallkick.firmware.engine.Mode;
import dev.wallkick.firmware.render.Text;
import dev.wallkick.firmware.store.Score;
import dev.wallkick.firmware.store.Store;
import java.util.ArrayList;
import java.util.List;

/** A top ten: the default game's in its turn, or the one that a player has just joined. */
final class ScoresScreen extends AttractScreen {
    private static final int LONGEST = 15 * SECOND;
    private static final int SHORTEST = 6 * SECOND;
    private static final int BRIEF_DIGITS = 4;
    private static final String WIDEST_ROW = "10 ABC 123456";

    private final FactSheet sheet;
    private final boolean afterGame;

    private ScoresScreen(Stage stage, Mode mode, List<Score> scores, int starredPlace) {
        super(stage, "scores");
        List<Fact> facts = new ArrayList<>();
        // Four rows of names and rounded figures say more than one entry at a time.
        boolean brief = stage.page.width() >= Page.WIDE && !stage.page.fits(WIDEST_ROW);
        for (Score score : scores) {
            String label = brief ? score.name() : (facts.size() + 1) + " " + score.name();
            facts.add(new Fact(label, figure(mode, score, brief), facts.size() == Math.max(starredPlace, 0)));
        }
        String best = "BEST " + Menus.label(mode);
        sheet = new FactSheet(stage.page, stage.page.fits(best) ? best : "BEST", facts);
        afterGame = starredPlace != Store.NO_PLACE;
        if (afterGame) {
            sheet.turnToFact(starredPlace);
        }
    }

    private static String figure(Mode mode, Score score, boolean brief) {
        Text text = new Text();
        if (mode.ranking() == Mode.SHORTEST_TIME) {
            return (brief ? text.time(score.ticks()) : text.preciseTime(score.ticks())).toString();
        }
        return (brief ? text.compact(score.score(), BRIEF_DIGITS) : text.number(score.score())).toString();
    }

    /** The default game's table, or if that is empty the screen that follows it. */
    static Screen inTurn(Stage stage) {
        List<Score> scores = stage.store.scores(stage.catalogue.defaultTable());
        return scores.isEmpty()
                ? new HowToPlayScreen(stage)
                : new ScoresScreen(stage, stage.catalogue.showcase().mode(), scores, Store.NO_PLACE);
    }

    static Screen after(Stage stage, Round round) {
        Selection selection = round.selection();
        List<Score> scores = stage.store.scores(stage.catalogue.table(selection));
        return new ScoresScreen(stage, selection.mode(), scores, round.place());
    }

    @Override
    void tick() {
        sheet.tick();
        if (afterGame && age() >= SHORTEST) {
            stage.showTitle();
        } else if (age() >= Math.max(SHORTEST, Math.min(LONGEST, sheet.readingTicks()))) {
            stage.show(new HowToPlayScreen(stage));
        }
    }

    @Override
    void draw(Page page) {
        sheet.draw();
    }
}
