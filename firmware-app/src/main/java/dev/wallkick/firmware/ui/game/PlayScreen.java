package dev.wallkick.firmware.ui.game;

import dev.wallkick.firmware.ui.screen.ScreenContext;
import dev.wallkick.firmware.ui.widget.Offer;
import dev.wallkick.firmware.visit.Round;
import dev.wallkick.hal.Button;

/** A game in progress. */
public final class PlayScreen extends RoundScreen {
    private static final int ABANDONED_AFTER = 60 * SECOND;

    private int chordTicks;

    public PlayScreen(ScreenContext context, Round round) {
        super(context, "play", round);
        heard = round.selection;
        kind = Offer.Kind.GAME;
        round.resume();
    }

    @Override
    protected void edge(int seat, Button button, boolean pressed) {
        if (button == Button.START && pressed) {
            go.pause(round, 1 << seat);
        } else {
            round.controlsAt(seat).edge(button, pressed);
            leaveIfOver();
        }
    }

    @Override
    public void interrupt() {
        go.pause(round, 0);
    }

    @Override
    protected void tick() {
        round.tick();
        chordTicks = round.isPauseChordDown() ? chordTicks + 1 : 0;
        if (round.match.isOver()) {
            leaveIfOver();
        } else if (chordTicks == SECOND) {
            interrupt();
        } else if (round.timesOut && idleTicks() >= ABANDONED_AFTER) {
            go.title();
        }
    }

    private void leaveIfOver() {
        if (round.match.isOver()) {
            round.finish();
            go.gameOver(round);
        }
    }
}
