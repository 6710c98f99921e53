package dev.wallkick.firmware.ui.game;

import dev.wallkick.firmware.play.replay.Playback;
import dev.wallkick.firmware.render.Message.Kind;
import dev.wallkick.firmware.render.canvas.Icon;
import dev.wallkick.firmware.ui.screen.Screen;
import dev.wallkick.firmware.ui.screen.ScreenContext;
import dev.wallkick.firmware.visit.MatchPresenter;
import dev.wallkick.firmware.visit.controls.MenuKey;
import dev.wallkick.hal.Button;
import org.jspecify.annotations.Nullable;

/** Shows the whole of a replay that was asked for. */
public final class ReplayScreen extends Screen {
    private static final int LINGER_TICKS = 3 * SECOND;
    private static final Icon PLAY = Icon.of("##....", "####..", "######", "####..", "##....");

    private final Playback playback;
    private final MatchPresenter presenter;
    private final @Nullable Runnable back;
    private int ticksSinceEnd;

    /**
     * With somewhere to go back to, any press leaves, as does its end. Without, buttons
     * do nothing until it is over, and then it waits for one.
     */
    public ReplayScreen(ScreenContext context, Playback playback, MatchPresenter presenter, @Nullable Runnable back) {
        super(context, "replay", presenter);
        this.playback = playback;
        this.presenter = presenter;
        this.back = back;
        if (back != null) {
            int rgb = page.theme().accent();
            presenter.view.overlay(0).say(Kind.ADVICE).line("REPLAY", rgb).or(PLAY, rgb);
        }
    }

    @Override
    protected void press(int seat, Button button, MenuKey key) {
        if (back != null) {
            back.run();
        } else if (playback.isFinished()) {
            go.title();
        }
    }

    @Override
    protected void tick() {
        presenter.play(playback);
        if (back != null && playback.isFinished() && ++ticksSinceEnd >= LINGER_TICKS) {
            back.run();
        }
    }
}
