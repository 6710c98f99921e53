package dev.wallkick.firmware.screen;

import dev.wallkick.firmware.engine.Input;
import dev.wallkick.firmware.render.Layout;
import dev.wallkick.firmware.replay.Playback;
import dev.wallkick.firmware.replay.Replay;

/** A replay playing on the panel. */
final class Rerun {
    final Showing showing;
    private final Playback playback;

    Rerun(Stage stage, Replay replay, Layout layout, boolean audible) {
        playback = new Playback(replay);
        showing = new Showing(stage, playback.match(), layout, audible ? 1 : 0);
    }

    boolean isFinished() {
        return playback.isFinished();
    }

    void tick() {
        while (!playback.isFinished()) {
            int input = playback.nextInput();
            if (input == Input.NONE) {
                showing.tickMatch();
                break;
            }
            showing.apply(input);
        }
        showing.view.tick();
    }
}
