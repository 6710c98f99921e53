package dev.wallkick.firmware.ui.game;

import dev.wallkick.firmware.engine.Match;
import dev.wallkick.firmware.sound.Cue;
import dev.wallkick.firmware.ui.screen.ScreenContext;
import dev.wallkick.firmware.visit.Round;

/** Lets the ending play on the field. It takes no presses, since any that come now were meant for the game. */
public final class GameOverScreen extends AfterGameScreen {
    private static final int TICKS = 2 * SECOND;

    public GameOverScreen(ScreenContext context, Round round) {
        super(context, "game-over", round);
        Match match = round.match;
        boolean won = match.players() == 1
                ? match.isCompleted()
                : match.winner() != Match.NOBODY && match.winner() < round.selection.people();
        if (match.players() == 1) {
            round.presenter.view.announce();
        }
        sound.play(won ? Cue.WIN : Cue.GAME_OVER);
    }

    @Override
    protected void tick() {
        round.presenter.view.tick();
        if (!restarts() && age() >= TICKS) {
            go.results(round);
        }
    }
}
