package dev.wallkick.firmware.screen;

import dev.wallkick.firmware.engine.Mode;
import dev.wallkick.firmware.store.Score;
import dev.wallkick.firmware.store.Store;
import java.util.ArrayList;
import java.util.List;

/** A top ten: the default game's in its turn, or the one that a player has just joined. */
final class ScoresScreen extends AttractScreen {
    private static final int LONGEST = 15 * SECOND;
    private static final int SHORTEST = 6 * SECOND;

    private final FactSheet sheet;
    private final boolean afterGame;

    private ScoresScreen(Stage stage, Mode mode, List<Score> scores, int starredPlace) {
        super(stage, "scores");
        List<Fact> facts = new ArrayList<>();
        for (Score score : scores) {
            String value =
                    mode.ranking() == Mode.SHORTEST_TIME ? Figures.time(score.ticks()) : Long.toString(score.score());
            boolean starred = facts.size() == Math.max(starredPlace, 0);
            facts.add(new Fact((facts.size() + 1) + " " + score.name(), value, starred));
        }
        String best = "BEST " + Menus.label(mode);
        sheet = new FactSheet(stage.page, stage.page.fits(best) ? best : "BEST", facts);
        afterGame = starredPlace != Store.NO_PLACE;
        if (afterGame) {
            sheet.turnToFact(starredPlace);
        }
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
