package dev.wallkick.firmware.ui.game;

import dev.wallkick.firmware.engine.Stats;
import dev.wallkick.firmware.ui.screen.ScreenContext;
import dev.wallkick.firmware.ui.widget.Booklet;
import dev.wallkick.firmware.ui.widget.Card;
import dev.wallkick.firmware.ui.widget.Fact;
import dev.wallkick.firmware.ui.widget.FactSheet;
import dev.wallkick.firmware.ui.widget.Menu;
import dev.wallkick.firmware.ui.widget.Sprites;
import dev.wallkick.firmware.visit.Lesson;
import dev.wallkick.firmware.visit.Round;
import dev.wallkick.firmware.visit.controls.MenuKey;
import dev.wallkick.firmware.visit.controls.Profile;
import dev.wallkick.hal.Button;
import java.util.List;

/**
 * Hides the field and offers to go on, retry or quit. Start resumes, or retries if it is kept down from the pause. Two
 * people must both want a retry.
 */
public final class PauseScreen extends RoundScreen {
    private static final int TIMEOUT = 3 * 60 * SECOND;
    private static final int CARD_TICKS = 3 * SECOND;
    private static final int BOTH_SEATS = 0b11;

    private final Booklet standing;
    private Menu choices;
    private int seatsHoldingStart;
    private int seatsWantingRetry;

    public PauseScreen(ScreenContext context, Round round, int seatsHoldingStart) {
        super(context, "pause", round);
        this.seatsHoldingStart = seatsHoldingStart;
        heard = round.selection;
        patience = round.timesOut ? TIMEOUT : patience;
        round.suspend();
        Stats stats = round.match.game(0).stats();
        standing = new Booklet(page);
        FactSheet.addTo(
                standing,
                "",
                List.of(
                        new Fact("SCORE", stats.score()),
                        new Fact("LINES", stats.lines()),
                        new Fact("LEVEL", stats.level())));
        Lesson lesson = round.lesson;
        choices = show(new Menu("PAUSED", false));
        if (Card.showsCaptions(page)) {
            choices.add(
                    new Card(Sprites.PLAY, "RESUME", lesson == null ? Long.toString(stats.score()) : lesson.hint()),
                    this::resume);
        } else {
            choices.add(
                    new Card(Sprites.PAUSE, "PAUSED", lesson == null ? "" : lesson.hint()).inFull(page), this::resume);
        }
        if (lesson != null && lesson.hasGoal()) {
            choices.add(new Card(Sprites.EYE, "SHOW ME", "ANSWER"), () -> {
                round.finish();
                go.drillDemo(lesson);
            });
        }
        if (round.selection.fixture() == null) {
            choices.add(new Card(Sprites.RETRY, "RETRY", "RESTART"), () -> retry(1 << lastSeat()));
        }
        choices.add(new Card(Sprites.QUIT, "QUIT", "END GAME"), this::quit);
    }

    @Override
    public void key(int seat, MenuKey key) {
        if (key == MenuKey.START && seatsHoldingStart != 0) {
            seatsHoldingStart |= 1 << seat;

        } else if (key == MenuKey.BACK) {
            resume();
        } else {
            choose(choices, key);
        }
    }

    @Override
    protected void edge(int seat, Button button, boolean pressed) {
        if (button == Button.START && !pressed) {
            seatsHoldingStart &= ~(1 << seat);
        }
        super.edge(seat, button, pressed);
    }

    @Override
    protected void tick() {
        int retryTicks = round.selection.profile() == Profile.PRO ? SECOND / 2 : SECOND;
        if (seatsHoldingStart != 0 && idleTicks() == retryTicks && round.selection.fixture() == null) {
            retry(seatsHoldingStart);
        }
    }

    /** A panel too small for the score beside the field, or under the card, shows it in turns with the card. */
    @Override
    public void draw() {
        int standingTicks = idleTicks() % (CARD_TICKS + standing.readingTicks()) - CARD_TICKS;
        if (standingTicks >= 0
                && choices.isOnFirst()
                && seatsWantingRetry == 0
                && round.lesson == null
                && !Card.showsCaptions(page)) {
            standing.drawAt(standingTicks);
        } else {
            super.draw();
        }
    }

    private void resume() {
        go.countdown(round);
    }

    private void retry(int seats) {
        boolean unasked = seatsWantingRetry == 0;
        seatsWantingRetry |= seats;
        if (round.selection.people() == 1 || seatsWantingRetry == BOTH_SEATS) {
            go.retry(round);
        } else if (unasked) {
            String other = seats == 1 ? "2P" : "1P";
            choices = show(new Menu("RETRY?", false));
            choices.add(new Card(Sprites.PLAY, other + " NO", "PLAY ON").inFull(page), this::resume);
            choices.add(new Card(Sprites.RETRY, other + " YES", "RETRY").inFull(page), () -> retry(1 << lastSeat()));
        }
    }

    private void quit() {
        if (round.lesson == null) {
            round.giveUp(lastSeat());
            go.results(round);
        } else {
            go.title();
        }
    }
}
