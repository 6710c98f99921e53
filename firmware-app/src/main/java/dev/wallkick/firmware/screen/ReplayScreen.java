package dev.wallkick.firmware.screen;

import dev.wallkick.firmware.engine.Match;
import dev.wallkick.hal.Button;

/** Shows a replay that was asked for. Buttons do nothing until it is over; then it waits for one. */
final class ReplayScreen extends Screen {
    private final Rerun rerun;

    ReplayScreen(Stage stage, Rerun rerun) {
        super(stage, "replay");
        this.rerun = rerun;
    }

    @Override
    void press(int seat, Button button) {
        if (rerun.isFinished()) {
            stage.showTitle();
        }
    }

    @Override
    void tick() {
        rerun.tick();
    }

    @Override
    void draw(Page page) {
        rerun.showing.draw(page);
    }

    @Override
    Match match() {
        return rerun.showing.match;
    }
}
