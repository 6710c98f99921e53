package dev.wallkick.firmware.screen.internal.game;

import dev.wallkick.firmware.engine.Match;
import dev.wallkick.firmware.internal.round.Round;
import dev.wallkick.firmware.internal.ui.Banner;
import dev.wallkick.firmware.internal.ui.Page;
import dev.wallkick.firmware.render.Box;
import dev.wallkick.firmware.render.Layout;
import dev.wallkick.firmware.render.Theme;
import dev.wallkick.firmware.screen.internal.stage.ScreenContext;
import dev.wallkick.firmware.sound.Cue;

/** Lets the ending play on the field. It takes no presses, since any that come now were meant for the game. */
public final class GameOverScreen extends RoundScreen {
    private static final int BANNER_FROM = SECOND / 2;
    private static final int SHORTEST = 3 * SECOND / 2;
    private static final int LONGEST = 3 * SECOND;

    public GameOverScreen(ScreenContext context, Round round) {
        super(context, "game-over", round);
        Match match = round.match;
        boolean won =
                match.isCompleted() || (match.winner() != Match.NOBODY && match.winner() < round.selection.people());
        sound.play(won ? Cue.WIN : Cue.GAME_OVER);
    }

    @Override
    public void tick() {
        round.presenter.view.tick();
        if (age() >= LONGEST || (age() >= SHORTEST && round.presenter.view.isSettled())) {
            go.results(round);
        }
    }

    @Override
    public void draw() {
        round.presenter.draw(page);
        if (age() < BANNER_FROM) {
            return;
        }
        Match match = round.match;
        Layout layout = round.presenter.layout;
        Theme theme = page.theme();
        for (int player = 0; player < layout.fields(); player++) {
            Box field = layout.field(player);
            if (match.players() == 2) {
                boolean won = match.winner() == player;
                String word = won ? "WIN" : match.winner() == Match.NOBODY ? "DRAW" : "LOSE";
                // Two words side by side would run together on a small panel, and the winner's matters more.
                if (won || layout.fields() == 1 || page.width() > 2 * Page.WIDE) {
                    Banner.draw(page, field, word, 0, won ? theme.highlight() : theme.dim());
                }
            } else if (match.isCompleted()) {
                Banner.draw(page, field, match.setup().mode().tickLimit() > 0 ? "TIME" : "DONE", 0, theme.highlight());
            } else {
                Banner.draw(page, field, "GAME", -1, theme.text());
                Banner.draw(page, field, "OVER", 1, theme.text());
            }
        }
    }
}
