package dev.wallkick.firmware.ui.attract;

import dev.wallkick.firmware.play.replay.Playback;
import dev.wallkick.firmware.store.value.Score;
import dev.wallkick.firmware.ui.screen.ScreenContext;
import dev.wallkick.firmware.ui.widget.Card;
import dev.wallkick.firmware.ui.widget.Sprites;
import dev.wallkick.firmware.ui.widget.TopTen;
import dev.wallkick.firmware.visit.MatchPresenter;
import dev.wallkick.firmware.visit.owner.Coins;

/** Names the holder of the record, and shows how that game began. */
public final class BestReplayScreen extends AttractScreen {
    private static final int PLAYING_TICKS = 25 * SECOND;

    private final Playback playback;
    private final MatchPresenter presenter;
    private final Coins coins;
    private final String heading;
    private final Card card;
    private final int cardTicks;

    public BestReplayScreen(
            ScreenContext context, Playback playback, MatchPresenter presenter, TopTen standings, Coins coins) {
        super(context, "best-replay", presenter.match);
        this.playback = playback;
        this.presenter = presenter;
        this.coins = coins;
        String name = standings.scores().get(0).name();
        heading = page.either(standings.game().label() + " RECORD", "RECORD");
        card = new Card(Sprites.CUP, name.equals(Score.UNNAMED) ? "BEST" : "BY " + name, standings.figure(0))
                .inFull(page);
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
            card.draw(page, heading, age());
        } else {
            presenter.draw(page.canvas());
            Invitation.draw(page, presenter.layout, "REPLAY", coins, age() - cardTicks);
        }
    }
}
