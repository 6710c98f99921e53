package dev.wallkick.firmware.ui.game;

import dev.wallkick.firmware.engine.Stats;
import dev.wallkick.firmware.ui.screen.ScreenContext;
import dev.wallkick.firmware.ui.widget.Booklet;
import dev.wallkick.firmware.ui.widget.Card;
import dev.wallkick.firmware.ui.widget.Fact;
import dev.wallkick.firmware.ui.widget.FactSheet;
import dev.wallkick.firmware.ui.widget.Menu;
import dev.wallkick.firmware.ui.widget.Offer;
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
    private int choosingSeat;

    public PauseScreen(ScreenContext context, Round round, int seatsHoldingStart) {
        super(context, "pause", round);
        this.seatsHoldingStart = seatsHoldingStart;
        round.suspend();
        Stats stats = round.match.game(0).stats();
        standing = new Booklet(page);
        FactSheet.addTo(
                standing,
                page,
                "",
                List.of(
                        new Fact("SCORE", stats.score()),
                        new Fact("LINES", stats.lines()),
                        new Fact("LEVEL", stats.level())));
        Lesson lesson = round.lesson;
        choices = new Menu("PAUSED", false);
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
            choices.add(new Card(Sprites.RETRY, "RETRY", "RESTART"), () -> retry(1 << choosingSeat));
        }
        choices.add(new Card(Sprites.QUIT, "QUIT", "END GAME"), this::quit);
    }

    @Override
    public void key(int seat, MenuKey key) {
        if (!round.selection.includes(seat)) {
            return;
        }
        choosingSeat = seat;
        if (key == MenuKey.START && seatsHoldingStart != 0) {
            seatsHoldingStart |= 1 << seat;

        } else if (key == MenuKey.BACK) {
            resume();
        } else {
            choose(choices, key);
        }
    }

    @Override
    public void release(int seat, Button button) {
        if (button == Button.START) {
            seatsHoldingStart &= ~(1 << seat);
        }
    }

    @Override
    public void tick() {
        choices.advance();
        if (showsStanding()) {
            standing.tick(standing.size());
        }
        int retryTicks = round.selection.profile() == Profile.PRO ? SECOND / 2 : SECOND;
        if (seatsHoldingStart != 0 && idleTicks() == retryTicks && round.selection.fixture() == null) {
            retry(seatsHoldingStart);
        } else if (round.timesOut && idleTicks() >= TIMEOUT) {
            go.title();
        }
    }

    @Override
    public Offer offer() {
        return choices.front().offer();
    }

    @Override
    public void draw() {
        if (showsStanding()) {
            standing.draw();
        } else {
            choices.draw(page);
        }
    }

    /** A panel too small for the score beside the field, or under the card, shows it in turns with the card. */
    private boolean showsStanding() {
        return choices.isOnFirst()
                && seatsWantingRetry == 0
                && round.lesson == null
                && !Card.showsCaptions(page)
                && idleTicks() % (CARD_TICKS + standing.readingTicks(standing.size())) >= CARD_TICKS;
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
            choices = new Menu("RETRY?", false);
            choices.add(new Card(Sprites.PLAY, other + " NO", "PLAY ON").inFull(page), this::resume);
            choices.add(new Card(Sprites.RETRY, other + " YES", "RETRY").inFull(page), () -> retry(1 << choosingSeat));
        }
    }

    private void quit() {
        if (round.lesson == null) {
            round.giveUp(choosingSeat);
            go.results(round);
        } else {
            go.title();
        }
    }
}
