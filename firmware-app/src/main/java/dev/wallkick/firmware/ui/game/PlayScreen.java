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
        round.resume();
    }

    @Override
    public void press(int seat, Button button) {
        if (!round.selection.includes(seat)) {
            return;
        }
        if (button == Button.START) {
            go.pause(round, 1 << seat);
        } else {
            round.controlsAt(seat).press(button, buttons.dropsWithStick(seat));
            leaveIfOver();
        }
    }

    @Override
    public void release(int seat, Button button) {
        if (round.selection.includes(seat)) {
            round.controlsAt(seat).release(button);
            leaveIfOver();
        }
    }

    @Override
    public void interrupt() {
        go.pause(round, 0);
    }

    @Override
    public void tick() {
        round.tick();
        chordTicks = round.isPauseChordDown(buttons) ? chordTicks + 1 : 0;
        if (round.match.isOver()) {
            leaveIfOver();
        } else if (chordTicks == SECOND) {
            interrupt();
        } else if (round.timesOut && idleTicks() >= ABANDONED_AFTER) {
            go.title();
        }
    }

    @Override
    public Offer offer() {
        return Offer.of(Offer.Kind.GAME);
    }

    @Override
    public void draw() {
        round.presenter.draw(page.canvas());
    }

    private void leaveIfOver() {
        if (round.match.isOver()) {
            round.finish();
            go.gameOver(round);
        }
    }
}
