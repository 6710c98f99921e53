package dev.wallkick.firmware.ui.game;

import dev.wallkick.firmware.render.Message.Kind;
import dev.wallkick.firmware.render.canvas.Icon;
import dev.wallkick.firmware.sound.Cue;
import dev.wallkick.firmware.ui.screen.ScreenContext;
import dev.wallkick.firmware.visit.Lesson;
import dev.wallkick.firmware.visit.Round;
import org.jspecify.annotations.Nullable;

/** The moment after a try at a drill: just long enough to see a miss, or to enjoy a success. */
public final class DrillEndScreen extends RoundScreen {
    private static final int MISS_TICKS = SECOND / 3;
    private static final int PRAISE_AT = 2 * SECOND / 3;
    private static final int SUCCESS_TICKS = 3 * SECOND / 2;
    private static final Icon TICK = Icon.of("......##", ".....##.", "##..##..", ".####...", "..##....");

    private final Lesson lesson;
    private final boolean solved;
    private final @Nullable Lesson next;

    public DrillEndScreen(ScreenContext context, Round round, Lesson lesson) {
        super(context, round.match.isCompleted() ? "drill-solved" : "drill-missed", round);
        this.lesson = lesson;
        solved = round.match.isCompleted();
        next = solved ? lesson.succeed() : lesson;
        sound.play(solved ? Cue.WIN : Cue.REFUSE);
        if (solved) {
            int rgb = page.theme().good();
            round.presenter
                    .view
                    .overlay(0)
                    .say(Kind.BANNER)
                    .line("YES!", rgb)
                    .or(TICK, rgb)
                    .after(PRAISE_AT);
        }
    }

    @Override
    protected void tick() {
        round.presenter.view.tick();
        if (solved && age() >= SUCCESS_TICKS) {
            if (next == null) {
                go.results(round);
            } else {
                go.drillIntro(next);
            }
        } else if (!solved && age() >= MISS_TICKS) {
            tryAgain();
        }
    }

    /** A try can fail with no press at all, so the time-out has to outlive it. */
    private void tryAgain() {
        if (lesson.timesOut && buttons.idleTicks() >= MENU_TIMEOUT) {
            go.title();
        } else if (lesson.fail()) {
            go.drillDemo(lesson);
        } else {
            go.attempt(lesson);
        }
    }
}
