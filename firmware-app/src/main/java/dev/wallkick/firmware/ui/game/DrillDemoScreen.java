package dev.wallkick.firmware.ui.game;

import dev.wallkick.firmware.engine.Input;
import dev.wallkick.firmware.engine.InputSource;
import dev.wallkick.firmware.engine.field.Facing;
import dev.wallkick.firmware.engine.rules.Action;
import dev.wallkick.firmware.play.bot.Solution;
import dev.wallkick.firmware.play.bot.Solver;
import dev.wallkick.firmware.play.bot.Turns;
import dev.wallkick.firmware.sound.Cue;
import dev.wallkick.firmware.ui.screen.Screen;
import dev.wallkick.firmware.ui.screen.ScreenContext;
import dev.wallkick.firmware.ui.widget.Card;
import dev.wallkick.firmware.ui.widget.Sprites;
import dev.wallkick.firmware.visit.Lesson;
import dev.wallkick.firmware.visit.MatchPresenter;
import dev.wallkick.firmware.visit.TargetMarker;
import dev.wallkick.firmware.visit.controls.MenuKey;
import dev.wallkick.firmware.visit.controls.PlayerControls;
import dev.wallkick.firmware.visit.controls.Profile;
import dev.wallkick.firmware.visit.controls.Scheme;
import dev.wallkick.hal.Button;
import org.jspecify.annotations.Nullable;

/** Finds a drill's solution behind a card, then plays it slowly, with its target marked and its buttons lit. */
public final class DrillDemoScreen extends Screen {
    private static final int CARD_TICKS = 3 * SECOND / 2;

    /** Presses this early were meant for the next try. */
    private static final int DEAF_TICKS = SECOND;

    private static final int LINGER_TICKS = 3 * SECOND / 2;
    private static final int LONGEST = 3 * 60 * SECOND;

    private final Lesson lesson;
    private final Card card;
    private final Button dropButton;
    private final MatchPresenter presenter;
    private Turns turns;
    private @Nullable Solver solver;
    private @Nullable TargetMarker marker;
    private @Nullable InputSource teacher;
    private int ticksSinceEnd;

    public DrillDemoScreen(ScreenContext context, Lesson lesson, MatchPresenter presenter) {
        super(context, "drill-demo", presenter);
        heard = lesson.selection;
        this.lesson = lesson;
        card = new Card(Sprites.EYE, "LOOK", lesson.drill().name());
        this.presenter = presenter;
        turns = offered.turns();

        // Four buttons have no hard drop, and on Easy that button turns the piece.
        boolean lowers = offered.settings.scheme() == Scheme.FOUR_BUTTON || lesson.selection.profile() == Profile.EASY;
        dropButton = lowers ? Button.SOFT_DROP : Button.HARD_DROP;
        presenter.view.coaching().showButton(null);
    }

    @Override
    public void key(int seat, MenuKey key) {
        if (age() >= DEAF_TICKS) {
            go.attempt(lesson);
        }
    }

    @Override
    protected void tick() {
        if (teacher == null) {
            search();
            return;
        }
        presenter.play(teacher);
        if (marker != null) {
            marker.mark(presenter.view, presenter.match.game(0));
        }
        if ((presenter.match.isOver() && ++ticksSinceEnd >= LINGER_TICKS) || age() >= LONGEST) {
            go.attempt(lesson);
        }
    }

    @Override
    public void draw() {
        if (teacher == null) {
            card.draw(page, "DRILL", age());
        } else {
            super.draw();
        }
    }

    private void search() {
        Solution solution = lesson.solution();
        if (solution != null) {
            if (age() >= CARD_TICKS) {
                lesson.reveal(solution);
                marker = lesson.newMarker();
                teacher = withButtonsLit(solution.demonstrate(presenter.match));
            }
            return;
        }
        solver = solver == null ? new Solver(presenter.match.setup(), turns) : solver;
        Solver.Status status = solver.step();
        Solution found = solver.solution();
        if (found != null) {
            lesson.reveal(found);
        } else if (status == Solver.Status.IMPOSSIBLE && !turns.has(Facing.HALF_TURN)) {
            // The half turn is shown only where nothing else will do.
            turns = turns.withHalf(true);
            solver = null;
        } else if (status != Solver.Status.SEARCHING) {
            sound.play(Cue.REFUSE);
            go.attempt(lesson);
        }
    }

    private InputSource withButtonsLit(InputSource source) {
        return () -> {
            int input = source.nextInput();
            if (input != Input.NONE) {
                presenter.view.coaching().showButton(Input.isPress(input) ? buttonFor(Input.action(input)) : null);
            }
            return input;
        };
    }

    private @Nullable Button buttonFor(int action) {
        return action == Action.HARD_DROP ? dropButton : action == Action.HOLD ? null : PlayerControls.buttonOf(action);
    }
}
