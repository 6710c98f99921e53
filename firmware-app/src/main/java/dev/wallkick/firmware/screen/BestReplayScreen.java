package dev.wallkick.firmware.screen;

import dev.wallkick.firmware.engine.Match;
import dev.wallkick.firmware.render.Layout;
import dev.wallkick.firmware.replay.Replay;
import dev.wallkick.firmware.replay.ReplayFormat;
import dev.wallkick.firmware.store.Score;
import dev.wallkick.firmware.store.TableId;
import dev.wallkick.firmware.text.BadInputException;

/** Names the holder of the record, and shows how that game began. */
final class BestReplayScreen extends AttractScreen {
    private static final int PLAYING_TICKS = 25 * SECOND;

    private final Rerun rerun;
    private final Card card;
    private final int cardTicks;

    private BestReplayScreen(Stage stage, Rerun rerun, Score best) {
        super(stage, "best-replay");
        this.rerun = rerun;
        String name = best.name().equals(Score.UNNAMED) ? "BEST" : "BY " + best.name();
        Selection game = stage.showcase.featured();
        card = stage.catalogue.isRankedDefault(game)
                ? new Card(Sprites.CUP, name, "REPLAY")
                : new Card(Sprites.CUP, name, game.label()).inFull(stage.page);
        cardTicks = card.readingTicks(stage.page);
    }

    /** The featured game's best replay, or if there is none to show the screen that follows it. */
    static Screen inTurn(Stage stage) {
        TableId table = stage.showcase.table();
        byte[] bytes = stage.store.bestReplay(table);
        if (bytes == null) {
            return ScoresScreen.inTurn(stage);
        }
        try {
            Replay replay = ReplayFormat.read(bytes, "the best replay");
            Layout layout = stage.catalogue.layoutFor(replay.setup());
            Rerun rerun =
                    new Rerun(stage, replay, layout, stage.parts.adjustments().attractSound());
            return new BestReplayScreen(stage, rerun, stage.store.scores(table).get(0));
        } catch (BadInputException unplayable) {
            // The score stands without its replay, and `wallkick replay verify` says what is wrong with the file.
            return ScoresScreen.inTurn(stage);
        }
    }

    @Override
    void tick() {
        if (age() < cardTicks) {
            return;
        }
        rerun.tick();
        boolean ended = rerun.isFinished() && (!match().isOver() || rerun.showing.view.isSettled());
        if (ended || age() >= cardTicks + PLAYING_TICKS) {
            stage.show(ScoresScreen.inTurn(stage));
        }
    }

    @Override
    void draw(Page page) {
        if (age() < cardTicks) {
            card.draw(page, "RECORD", age());
        } else {
            rerun.showing.draw(page);
        }
    }

    @Override
    Match match() {
        return rerun.showing.match;
    }
}
