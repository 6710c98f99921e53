package dev.wallkick.firmware.screen;

import dev.wallkick.firmware.engine.Match;
import dev.wallkick.firmware.render.Layout;
import dev.wallkick.firmware.render.MatchView;
import dev.wallkick.firmware.sound.Sound;

/** A match as it is seen and heard. */
final class Showing {
    final Match match;
    final Layout layout;
    final MatchView view;
    private final Sound sound;
    private final int playersHeard;

    /** The first so many players make sounds. */
    Showing(Stage stage, Match match, Layout layout, int playersHeard) {
        this.match = match;
        this.layout = layout;
        this.view = new MatchView(layout, stage.look(), match);
        this.sound = stage.sound;
        this.playersHeard = playersHeard;
    }

    void apply(int input) {
        match.apply(input);
        observe();
    }

    void tickMatch() {
        match.tick();
        observe();
    }

    /** Must follow every input and tick that reaches the match some other way. */
    void observe() {
        view.observe();
        for (int player = 0; player < playersHeard; player++) {
            sound.hear(match.game(player));
        }
    }

    void draw(Page page) {
        view.draw(page.canvas());
    }
}
