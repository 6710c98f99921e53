package dev.wallkick.firmware.screen;

import dev.wallkick.firmware.engine.Stats;
import dev.wallkick.hal.Button;
import java.util.List;

/**
 * Hides the field and offers to go on, retry or quit. Start resumes, or retries if it is kept down from the pause. Two
 * people must both want a retry.
 */
final class PauseScreen extends Screen {
    private static final int TIMEOUT = 3 * 60 * SECOND;
    private static final int CARD_TICKS = 3 * SECOND;
    private static final int BOTH_SEATS = 0b11;

    private final Round round;

    private final FactSheet standing;
    private Carousel choices;
    private int seatsHoldingStart;
    private int seatsWantingRetry;
    private int choosingSeat;

    PauseScreen(Stage stage, Round round) {
        super(stage, "pause");
        this.round = round;
        round.suspend();
        Stats stats = round.match().game(0).stats();
        standing = new FactSheet(
                stage.page,
                "",
                List.of(
                        new Fact("SCORE", stats.score()),
                        new Fact("LINES", stats.lines()),
                        new Fact("LEVEL", stats.level())));
        Lesson lesson = round.lesson();
        choices = new Carousel(stage, "PAUSED");
        if (Card.showsCaptions(stage.page)) {
            choices.add(
                    new Card(Sprites.PLAY, "RESUME", lesson == null ? Long.toString(stats.score()) : lesson.hint()),
                    this::resume);
        } else {
            choices.add(
                    new Card(Sprites.PAUSE, "PAUSED", lesson == null ? "" : lesson.hint()).inFull(stage.page),
                    this::resume);
        }
        if (lesson != null && lesson.hasGoal()) {
            choices.add(new Card(Sprites.EYE, "SHOW ME", "SLOWLY"), () -> {
                round.finish();
                stage.show(new DrillDemoScreen(stage, lesson));
            });
        }
        choices.add(new Card(Sprites.RETRY, "RETRY", "AFRESH"), () -> retry(1 << choosingSeat));
        choices.add(new Card(Sprites.QUIT, "QUIT", "END GAME"), this::quit);
    }

    PauseScreen byStartAt(int seat) {
        seatsHoldingStart = 1 << seat;
        return this;
    }

    @Override
    void key(int seat, Key key) {
        if (!round.selection().includes(seat)) {
            return;
        }
        choosingSeat = seat;
        if (key == Key.START && seatsHoldingStart != 0) {
            seatsHoldingStart |= 1 << seat;
        } else if (key.isChoosing()) {
            choices.move(key.step());
        } else if (key == Key.BACK) {
            resume();
        } else {
            choices.accept();
        }
    }

    @Override
    void release(int seat, Button button) {
        if (button == Button.START) {
            seatsHoldingStart &= ~(1 << seat);
        }
    }

    @Override
    void tick() {
        choices.tick();
        if (showsStanding()) {
            standing.tick();
        }
        int retryTicks = round.selection().profile() == Profile.PRO ? SECOND / 2 : SECOND;
        if (seatsHoldingStart != 0 && idleTicks() == retryTicks) {
            retry(seatsHoldingStart);
        } else if (round.timesOut() && idleTicks() >= TIMEOUT) {
            stage.showTitle();
        }
    }

    @Override
    void draw(Page page) {
        if (showsStanding()) {
            standing.draw();
        } else {
            choices.draw(page);
        }
    }

    @Override
    Round round() {
        return round;
    }

    /** A panel too small for the score beside the field, or under the card, shows it in turns with the card. */
    private boolean showsStanding() {
        return choices.isOnFirst()
                && seatsWantingRetry == 0
                && round.lesson() == null
                && !Card.showsCaptions(stage.page)
                && idleTicks() % (CARD_TICKS + standing.readingTicks()) >= CARD_TICKS;
    }

    private void resume() {
        stage.show(new CountdownScreen(stage, round));
    }

    private void retry(int seats) {
        boolean unasked = seatsWantingRetry == 0;
        seatsWantingRetry |= seats;
        if (round.selection().people() == 1 || seatsWantingRetry == BOTH_SEATS) {
            Starts.again(stage, round);
        } else if (unasked) {
            String other = seats == 1 ? "2P" : "1P";
            choices = new Carousel(stage, "RETRY?");
            choices.add(new Card(Sprites.PLAY, other + " NO", "PLAY ON").inFull(stage.page), this::resume);
            choices.add(
                    new Card(Sprites.RETRY, other + " YES", "RETRY").inFull(stage.page),
                    () -> retry(1 << choosingSeat));
        }
    }

    private void quit() {
        if (round.lesson() == null) {
            round.giveUp(choosingSeat);
            stage.show(new ResultsScreen(stage, round));
        } else {
            stage.showTitle();
        }
    }
}
