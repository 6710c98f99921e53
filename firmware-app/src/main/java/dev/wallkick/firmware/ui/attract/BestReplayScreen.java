package dev.wallkick.firmware.ui.attract;

import dev.wallkick.firmware.play.replay.Playback;
import dev.wallkick.firmware.store.value.Score;
import dev.wallkick.firmware.ui.screen.ScreenContext;
import dev.wallkick.firmware.ui.widget.Card;
import dev.wallkick.firmware.ui.widget.Sprites;
import dev.wallkick.firmware.ui.widget.TopTen;
import dev.wallkick.firmware.visit.MatchPresenter;
import java.util.function.IntConsumer;

/** Names the holder of the record, and behind that card winds the game on to the stretch in which it scored most. */
public final class BestReplayScreen extends DemoScreen {
    private static final int SECONDS_WOUND_A_FRAME = 5;

    private final Playback playback;
    private final Playback scout;
    private final IntConsumer toScout;
    private final IntConsumer toPlayback;
    private final long[] recentScores = new long[SECONDS];
    private final String heading;
    private final Card card;
    private final int cardTicks;
    private long bestGain;
    private int fromTick;
    private boolean playing;

    /** The scout is a second playback of the same game. */
    public BestReplayScreen(
            ScreenContext context, Playback playback, Playback scout, MatchPresenter presenter, TopTen standings) {
        super(context, "best-replay", "REPLAY", presenter, playback);
        this.playback = playback;
        this.scout = scout;
        toScout = scout.match()::apply;
        toPlayback = input -> {
            presenter.match.apply(input);
            presenter.view.observe();
        };
        String name = standings.scores().get(0).name();
        heading = page.either(standings.game().label() + " RECORD", "RECORD");
        card = new Card(Sprites.CUP, name.equals(Score.UNNAMED) ? "BEST" : "BY " + name, standings.figure(0));
        cardTicks = Card.showsCaptions(page) ? card.readingTicks(page) : SECOND;
    }

    @Override
    protected void tick() {
        if (playing) {
            super.tick();
            return;
        }
        for (int tick = 0; tick < SECONDS_WOUND_A_FRAME * SECOND; tick++) {
            if (!scout.isFinished()) {
                scout.step(toScout);
                judgeStretch(
                        scout.match().ticks(), scout.match().game(0).stats().score());
            } else if (presenter.match.ticks() < fromTick) {
                playback.step(toPlayback);
                presenter.view.observe();
            } else if (age() >= cardTicks && !playing) {
                playing = true;
                presenter.view.rewind();
            }
        }
    }

    /** The stretch runs on for a moment after its last points, so that they are seen. */
    private void judgeStretch(int ticks, long score) {
        if (ticks % SECOND == 0 || scout.isFinished()) {
            int slot = (ticks + SECOND - 1) / SECOND % SECONDS;
            if (score - recentScores[slot] > bestGain) {
                bestGain = score - recentScores[slot];
                fromTick = ticks - (SECONDS - 2) * SECOND;
            }
            recentScores[slot] = score;
        }
    }

    @Override
    public void draw() {
        if (playing) {
            super.draw();
        } else {
            card.drawStill(page, heading, age());
        }
    }
}
