package dev.wallkick.firmware.ui.attract;

import dev.wallkick.firmware.engine.InputSource;
import dev.wallkick.firmware.play.replay.Playback;
import dev.wallkick.firmware.render.canvas.Box;
import dev.wallkick.firmware.ui.screen.ScreenContext;
import dev.wallkick.firmware.visit.MatchPresenter;

/** A game that no one is playing. A panel with no room to say so beside the field invites a press after it. */
public class DemoScreen extends AttractScreen {
    static final int SECONDS = 25;
    private static final int PICTURE_TICKS = 2 * SECOND;

    final MatchPresenter presenter;
    private final String word;
    private final InputSource source;
    private final Box notice;

    private int played;
    private int ticksSinceEnd;

    public DemoScreen(ScreenContext context, String name, String word, MatchPresenter presenter, InputSource source) {
        // A duel is given time to be won.
        super(context, name, presenter, presenter.match.players() * SECONDS * SECOND);
        this.word = word;
        this.presenter = presenter;
        this.source = source;
        notice = presenter.layout.notice();
    }

    @Override
    protected void tick() {
        boolean ranOut = source instanceof Playback playback && playback.isFinished() && !presenter.match.isOver();
        if (played < length && !ranOut && !presenter.view.isSettled()) {
            played++;
            presenter.play(source);
        } else if (notice.exists() || ++ticksSinceEnd >= PICTURE_TICKS) {
            sound.stopTune();
            go.nextAttractPage();
        }
    }

    @Override
    public void draw() {
        if (ticksSinceEnd > 0) {
            Invitation.draw(page, coins, ticksSinceEnd);
            return;
        }
        super.draw();
        if (notice.exists() && !presenter.view.overlay(0).covers(notice)) {
            Invitation.write(page, notice, word, coins, played);
        }
    }
}
