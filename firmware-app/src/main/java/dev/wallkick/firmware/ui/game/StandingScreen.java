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
import dev.wallkick.firmware.ui.widget.Sprites;
import dev.wallkick.firmware.ui.widget.TopTen;
import dev.wallkick.firmware.visit.Round;
import dev.wallkick.firmware.visit.controls.MenuKey;
import dev.wallkick.hal.Button;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** Tells a named player of a personal best, and where their best stands among all the games of the table. */
public final class StandingScreen extends AfterGameScreen {
    private final Booklet leaves;
    private final int length;

    public StandingScreen(ScreenContext context, Round round, Standing standing) {
        super(context, "standing", round);
        leaves = new Booklet(page);
        Figure rankedBy = round.selection.mode().rankedBy();
        String name = standing.game().name().strip();
        Score before = standing.bestBefore();
        List<Fact> facts = new ArrayList<>();
        facts.add(new Fact("PLACE", Long.toString(standing.place()), true, Sprites.CUP));
        facts.add(new Fact("OF", standing.games()).with(Sprites.TWO_PEOPLE));
        facts.add(new Fact("BEST", TopTen.figure(rankedBy, standing.best())));
        if (before == null || standing.beatsEarlierBest()) {
            String words = Stream.of("YOUR BEST!", "BEST YET", "BEST")
                    .filter(page::fits)
                    .findFirst()
                    .orElse("");
            Card card = new Card(Sprites.STAR, words, name);
            leaves.add(card.readingTicks(page), ticks -> card.draw(page, "", ticks));
            sound.play(Cue.HIGH_SCORE);
        }
        if (before != null && standing.beatsEarlierBest() && page.isRoomy()) {
            facts.add(new Fact("WAS", TopTen.figure(rankedBy, before)));
        }
        FactSheet.addTo(leaves, page, name, facts);
        length = leaves.readingTicks(leaves.size());
    }

    @Override
    boolean takes(int seat, Button button, MenuKey key) {
        if (key == MenuKey.PREVIOUS) {
            return reviews();
        }
        boolean seen = age() >= SECOND && buttons.idleTicks() >= QUIET_TICKS;
        if (seen) {
            go.again(round);
        }
        return seen;
    }

    @Override
    public void tick() {
        if (age() >= length) {
            go.again(round);
        } else {
            leaves.tick(leaves.size());
        }
    }

    @Override
    void drawPage() {
        leaves.draw();
    }
}
