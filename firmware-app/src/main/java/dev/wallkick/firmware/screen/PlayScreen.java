package dev.wallkick.firmware.screen;

import dev.wallkick.hal.Button;

/** A game in progress. */
final class PlayScreen extends Screen {
    private static final int ABANDONED_AFTER = 60 * SECOND;

    private final Round round;
    private int chordTicks;

    PlayScreen(Stage stage, Round round) {
        super(stage, "play");
        this.round = round;
        round.resume();
    }

    @Override
    void press(int seat, Button button) {
        if (!round.selection().includes(seat)) {
            return;
        }
        if (button == Button.START) {
            stage.show(new PauseScreen(stage, round).byStartAt(seat));
        } else {
            round.controlsAt(seat).press(button);
            leaveIfOver();
        }
    }

    @Override
    void release(int seat, Button button) {
        if (round.selection().includes(seat)) {
            round.controlsAt(seat).release(button);
            leaveIfOver();
        }
    }

    @Override
    void interrupt() {
        stage.show(new PauseScreen(stage, round));
    }

    @Override
    void tick() {
        round.tick();
        chordTicks = round.isPauseChordDown() ? chordTicks + 1 : 0;
        if (round.match().isOver()) {
            leaveIfOver();
        } else if (chordTicks == SECOND) {
            interrupt();
        } else if (round.timesOut() && idleTicks() >= ABANDONED_AFTER) {
            stage.showTitle();
        }
    }

    @Override
    void draw(Page page) {
        round.showing().draw(page);
    }

    @Override
    Round round() {
        return round;
    }

    private void leaveIfOver() {
        if (round.match().isOver()) {
            round.finish();
            stage.show(
                    round.lesson() == null
                            ? new GameOverScreen(stage, round)
                            : new DrillEndScreen(stage, round, round.lesson()));
        }
    }
}
