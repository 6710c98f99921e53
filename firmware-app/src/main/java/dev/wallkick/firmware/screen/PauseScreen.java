package dev.wallkick.firmware.screen;

import dev.wallkick.firmware.engine.Stats;
import dev.wallkick.hal.Button;
import java.util.List;

/** Hides the field and offers to go on, retry or quit. Start resumes, or retries if it is kept down from the pause. */
final class PauseScreen extends Screen {
    private static final int TIMEOUT = 3 * 60 * SECOND;
    private static final int CARD_TICKS = 3 * SECOND;
    private static final int NOBODY = -1;

    private final Round round;
    private final Carousel choices;
    private final FactSheet standing;
    private int seatHoldingStart = NOBODY;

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
                round.discard();
                stage.show(new DrillDemoScreen(stage, lesson));
            });
        }
        choices.add(new Card(Sprites.RETRY, "RETRY", "AFRESH"), this::retry);
        choices.add(new Card(Sprites.QUIT, "QUIT", "END GAME"), this::quit);
    }

    PauseScreen byStartAt(int seat) {
        seatHoldingStart = seat;
        return this;
    }

    @Override
    void key(int seat, Key key) {
        if (!round.selection().includes(seat)) {
            return;
        }
        if (key.isChoosing()) {
            choices.move(key.step());
        } else if (key == Key.BACK) {
            resume();
        } else {
            choices.accept();
        }
    }

    @Override
    void release(int seat, Button button) {
        if (seat == seatHoldingStart && button == Button.START) {
            seatHoldingStart = NOBODY;
        }
    }

    @Override
    void tick() {
        choices.tick();
        if (showsStanding()) {
            standing.tick();
        }
        int retryTicks = round.selection().profile() == Profile.PRO ? SECOND / 2 : SECOND;
        if (seatHoldingStart != NOBODY && age() == retryTicks) {
            retry();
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
                && round.lesson() == null
                && !Card.showsCaptions(stage.page)
                && idleTicks() % (CARD_TICKS + standing.readingTicks()) >= CARD_TICKS;
    }

    private void resume() {
        stage.show(new CountdownScreen(stage, round));
    }

    private void retry() {
        Starts.again(stage, round);
    }

    private void quit() {
        if (round.lesson() == null) {
            round.finish();
            stage.show(new ResultsScreen(stage, round));
        } else {
            stage.showTitle();
        }
    }
}
