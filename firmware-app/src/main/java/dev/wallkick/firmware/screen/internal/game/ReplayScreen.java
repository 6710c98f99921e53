package dev.wallkick.firmware.screen.internal.game;

import dev.wallkick.firmware.internal.round.MatchPresenter;
import dev.wallkick.firmware.replay.Playback;
import dev.wallkick.firmware.screen.internal.stage.Screen;
import dev.wallkick.firmware.screen.internal.stage.ScreenContext;
import dev.wallkick.hal.Button;

/** Shows a replay that was asked for. Buttons do nothing until it is over; then it waits for one. */
public final class ReplayScreen extends Screen {
    private final Playback playback;
    private final MatchPresenter presenter;

    public ReplayScreen(ScreenContext context, Playback playback, MatchPresenter presenter) {
        super(context, "replay", presenter.match);
        this.playback = playback;
        this.presenter = presenter;
    }

    @Override
    public void press(int seat, Button button) {
        if (playback.isFinished()) {
            go.title();
        }
    }

    @Override
    public void tick() {
        presenter.play(playback);
    }

    @Override
    public void draw() {
        presenter.draw(page);
    }
}
