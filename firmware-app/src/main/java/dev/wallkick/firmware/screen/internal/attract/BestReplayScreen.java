package dev.wallkick.firmware.screen.internal.attract;

import dev.wallkick.firmware.internal.round.MatchPresenter;
import dev.wallkick.firmware.internal.ui.Card;
import dev.wallkick.firmware.internal.ui.Sprites;
import dev.wallkick.firmware.replay.Playback;
import dev.wallkick.firmware.screen.internal.stage.ScreenContext;
import dev.wallkick.firmware.store.Score;
import org.jspecify.annotations.Nullable;

/** Names the holder of the record, and shows how that game began. */
public final class BestReplayScreen extends AttractScreen {
    private static final int PLAYING_TICKS = 25 * SECOND;

    private final Playback playback;
    private final MatchPresenter presenter;
    private final Card card;
    private final int cardTicks;

    /** The game is named unless it is the usual one. */
    public BestReplayScreen(
            ScreenContext context, Playback playback, MatchPresenter presenter, Score best, @Nullable String game) {
        super(context, "best-replay", presenter.match);
        this.playback = playback;
        this.presenter = presenter;
        String name = best.name().equals(Score.UNNAMED) ? "BEST" : "BY " + best.name();

        card = game == null ? new Card(Sprites.CUP, name, "REPLAY") : new Card(Sprites.CUP, name, game).inFull(page);
        cardTicks = card.readingTicks(page);
    }

    @Override
    public void tick() {
        if (age() < cardTicks) {
            return;
        }
        presenter.play(playback);
        boolean ended = playback.isFinished() && (!presenter.match.isOver() || presenter.view.isSettled());
        if (ended || age() >= cardTicks + PLAYING_TICKS) {
            go.nextAttractPage();
        }
    }

    @Override
    public void draw() {
        if (age() < cardTicks) {
            card.draw(page, "RECORD", age());
        } else {
            presenter.draw(page);
        }
    }
}
