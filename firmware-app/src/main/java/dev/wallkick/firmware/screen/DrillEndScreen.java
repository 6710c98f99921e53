package dev.wallkick.firmware.screen;

import dev.wallkick.firmware.sound.Cue;

/** The moment after a try at a drill: just long enough to see a miss, or to enjoy a success. */
final class DrillEndScreen extends Screen {
    private static final int MISS_TICKS = SECOND / 3;
    private static final int SUCCESS_TICKS = 3 * SECOND / 2;

    private final Round round;
    private final Lesson lesson;
    private final boolean solved;

    DrillEndScreen(Stage stage, Round round, Lesson lesson) {
        super(stage, round.match().isCompleted() ? "drill-solved" : "drill-missed");
        this.round = round;
        this.lesson = lesson;
        solved = round.match().isCompleted();
        stage.sound.play(solved ? Cue.WIN : Cue.REFUSE);
    }

    @Override
    void tick() {
        round.showing().view.tick();
        if (solved && age() >= SUCCESS_TICKS) {
            Lesson next = lesson.next();
            stage.show(next == null ? new ResultsScreen(stage, round) : new DrillIntroScreen(stage, next));
        } else if (!solved && age() >= MISS_TICKS) {
            tryAgain();
        }
    }

    @Override
    void draw(Page page) {
        round.showing().draw(page);
        if (solved && age() >= SECOND / 2) {
            Banner.draw(
                    page,
                    round.showing().layout.field(0),
                    "YES!",
                    0,
                    page.theme().good());
        }
    }

    @Override
    Round round() {
        return round;
    }

    /** A try can fail with no press at all, so the time-out has to outlive it. */
    private void tryAgain() {
        if (lesson.timesOut && stage.idleTicks() >= MENU_TIMEOUT) {
            stage.showTitle();
        } else if (lesson.fail()) {
            stage.show(new DrillDemoScreen(stage, lesson));
        } else {
            Starts.attempt(stage, lesson);
        }
    }
}
