package dev.wallkick.firmware.screen;

import dev.wallkick.firmware.bot.Solution;
import dev.wallkick.firmware.bot.Solver;
import dev.wallkick.firmware.engine.Action;
import dev.wallkick.firmware.engine.Input;
import dev.wallkick.firmware.engine.InputSource;
import dev.wallkick.firmware.engine.Match;
import dev.wallkick.firmware.sound.Cue;
import dev.wallkick.hal.Button;
import org.jspecify.annotations.Nullable;

/** Finds a drill's solution behind a card, then plays it slowly, with its target marked and its buttons lit. */
final class DrillDemoScreen extends Screen {
    private static final int CARD_TICKS = 3 * SECOND / 2;

    /** Presses this early were meant for the next try. */
    private static final int DEAF_TICKS = SECOND;

    private static final int LINGER_TICKS = 3 * SECOND / 2;
    private static final int LONGEST = 3 * 60 * SECOND;

    private final Lesson lesson;
    private final Card card;
    private final Solver solver;
    private final Showing showing;
    private @Nullable InputSource teacher;
    private int ticksSinceEnd;

    DrillDemoScreen(Stage stage, Lesson lesson) {
        super(stage, "drill-demo");
        this.lesson = lesson;
        card = new Card(Sprites.EYE, "LOOK", lesson.drill().name());
        Syllabus syllabus = stage.catalogue.syllabus();
        solver = syllabus.solver(lesson.drill());
        showing = new Showing(stage, new Match(syllabus.setup(lesson.drill())), stage.catalogue.solo(), 1);
        showing.view.showButton(null);
    }

    @Override
    void key(int seat, Key key) {
        if (lesson.selection.includes(seat) && age() >= DEAF_TICKS) {
            Starts.attempt(stage, lesson);
        }
    }

    @Override
    void tick() {
        if (teacher == null) {
            search();
            return;
        }
        for (int input = teacher.nextInput(); input != Input.NONE; input = teacher.nextInput()) {
            showing.apply(input);
            showing.view.showButton(Input.isPress(input) ? buttonFor(Input.action(input)) : null);
        }
        showing.tickMatch();
        showing.view.tick();
        lesson.markTarget(showing.view, showing.match.game(0).stats().pieces());
        if ((showing.match.isOver() && ++ticksSinceEnd >= LINGER_TICKS) || age() >= LONGEST) {
            Starts.attempt(stage, lesson);
        }
    }

    @Override
    void draw(Page page) {
        if (teacher == null) {
            card.draw(page, "DRILL", age());
        } else {
            showing.draw(page);
        }
    }

    @Override
    Match match() {
        return showing.match;
    }

    private void search() {
        Solver.Status status = solver.step();
        Solution solution = solver.solution();
        if (solution != null) {
            lesson.reveal(solution);
            teacher = age() >= CARD_TICKS ? solution.demonstrate(showing.match) : null;
        } else if (status != Solver.Status.SEARCHING) {
            stage.sound.play(Cue.REFUSE);
            Starts.attempt(stage, lesson);
        }
    }

    /** Four buttons have no hard drop, and on Easy that button turns the piece. */
    private @Nullable Button buttonFor(int action) {
        return switch (action) {
            case Action.LEFT -> Button.LEFT;
            case Action.RIGHT -> Button.RIGHT;
            case Action.SOFT_DROP -> Button.SOFT_DROP;
            case Action.HARD_DROP ->
                stage.settings.scheme() == Scheme.FOUR_BUTTON || lesson.selection.profile() == Profile.EASY
                        ? Button.SOFT_DROP
                        : Button.HARD_DROP;
            case Action.ROTATE_CW -> Button.ROTATE_CW;
            case Action.ROTATE_CCW -> Button.ROTATE_CCW;
            default -> null;
        };
    }
}
