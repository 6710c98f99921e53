package dev.wallkick.firmware.ui.game;

import dev.wallkick.firmware.engine.Match;
import dev.wallkick.firmware.render.canvas.Box;
import dev.wallkick.firmware.sound.Cue;
import dev.wallkick.firmware.ui.screen.ScreenContext;
import dev.wallkick.firmware.ui.widget.Banner;
import dev.wallkick.firmware.visit.Round;
import dev.wallkick.firmware.visit.controls.MenuKey;
import dev.wallkick.hal.Button;

/** Lets the ending play on the field. It takes no presses, since any that come now were meant for the game. */
public final class GameOverScreen extends AfterGameScreen {
    private static final int BANNER_FROM = SECOND / 4;
    private static final int SHORTEST = 2 * SECOND;

    private final String first;
    private final String second;
    private final boolean won;
    private final int length;

    public GameOverScreen(ScreenContext context, Round round) {
        super(context, "game-over", round);
        Match match = round.match;
        won = match.players() == 1
                ? match.isCompleted()
                : match.winner() != Match.NOBODY && match.winner() < round.selection.people();
        String[] words = match.setup().mode().outcome(match, 0).words.split(" ", 2);
        first = words[0];
        second = words[words.length - 1];
        int passing = match.players() == 1 ? Banner.passingTicks(page, first, second) : 0;
        length = Math.max(SHORTEST, BANNER_FROM + passing - 1);
        sound.play(won ? Cue.WIN : Cue.GAME_OVER);
    }

    @Override
    boolean takes(int seat, Button button, MenuKey key) {
        return false;
    }

    @Override
    public void tick() {
        round.presenter.view.tick();
        if (age() >= length) {
            go.results(round);
        }
    }

    @Override
    void drawPage() {
        round.presenter.draw(page.canvas());
        // With two players the picture of the match gives each field its verdict.
        if (age() >= BANNER_FROM && round.match.players() == 1) {
            Box field = round.presenter.layout.field(0);
            Banner.draw(
                    page,
                    field,
                    first,
                    second,
                    won ? page.theme().highlight() : page.theme().text(),
                    age() - BANNER_FROM);
        }
    }
}
