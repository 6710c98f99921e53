package dev.wallkick.firmware.ui.game;

import dev.wallkick.firmware.engine.Figure;
import dev.wallkick.firmware.sound.Cue;
import dev.wallkick.firmware.store.value.Score;
import dev.wallkick.firmware.store.value.Standing;
import dev.wallkick.firmware.ui.screen.ScreenContext;
import dev.wallkick.firmware.ui.widget.Booklet;
import dev.wallkick.firmware.ui.widget.Card;
import dev.wallkick.firmware.ui.widget.Fact;
import dev.wallkick.firmware.ui.widget.FactSheet;
import dev.wallkick.firmware.ui.widget.Leaderboard;
import dev.wallkick.firmware.ui.widget.Sprites;
import dev.wallkick.firmware.ui.widget.TopTen;
import dev.wallkick.firmware.visit.Round;
import dev.wallkick.firmware.visit.controls.MenuKey;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** Tells a player how a game stands. */
public final class StandingScreen extends AfterGameScreen {
    private final int length;
    private final boolean inTopTen;

    /** The top ten that they have just joined, with their entry picked out. */
    public StandingScreen(ScreenContext context, Round round, TopTen standings, int place) {
        super(context, "scores", round);
        inTopTen = true;
        Leaderboard board = show(standings.leaderboard(page));
        board.mark(place);
        length = Math.max(5 * SECOND, board.markedTicks());
    }

    /** A named player's personal best, and its place among all the games of the table. */
    public StandingScreen(ScreenContext context, Round round, Standing standing) {
        super(context, "standing", round);
        inTopTen = false;
        Booklet leaves = show(new Booklet(page));
        Figure rankedBy = round.selection.mode().rankedBy();
        String name = standing.game().name().strip();
        Score before = standing.bestBefore();
        List<Fact> facts = new ArrayList<>();
        facts.add(new Fact("PLACE", Long.toString(standing.place()), true));
        facts.add(new Fact("OF", standing.games()));
        facts.add(new Fact("BEST", TopTen.figure(rankedBy, standing.best())));
        if (before == null || standing.beatsEarlierBest()) {
            String words = Stream.of("YOUR BEST!", "BEST YET", "BEST")
                    .filter(page::fits)
                    .findFirst()
                    .orElse("");
            leaves.add(new Card(Sprites.STAR, words, name), "");
            sound.play(Cue.HIGH_SCORE);
        }
        if (before != null && standing.beatsEarlierBest() && page.isRoomy()) {
            facts.add(new Fact("WAS", TopTen.figure(rankedBy, before)));
        }
        FactSheet.addTo(leaves, name, facts);
        length = leaves.readingTicks();
    }

    @Override
    boolean takes(MenuKey key) {
        if (key == MenuKey.PREVIOUS) {
            return reviews();
        }
        boolean seen = inTopTen ? age() >= SECOND / 2 : age() >= SECOND && buttons.idleTicks() >= QUIET_TICKS;
        if (seen) {
            go.moveOn(round);
        }
        return seen;
    }

    @Override
    protected void tick() {
        if (age() >= length) {
            go.moveOn(round);
        }
    }
}
