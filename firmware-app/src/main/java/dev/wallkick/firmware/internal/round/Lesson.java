package dev.wallkick.firmware.internal.round;

import dev.wallkick.firmware.bot.Solution;
import dev.wallkick.firmware.drill.Drill;
import dev.wallkick.firmware.drill.GoalWords;
import dev.wallkick.firmware.engine.Piece;
import dev.wallkick.firmware.internal.ui.Card;
import dev.wallkick.firmware.internal.ui.Numeral;
import dev.wallkick.firmware.render.MatchView;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** One visitor's tries at one drill of a course. */
public final class Lesson {
    private static final int FAILURES_BEFORE_HELP = 3;

    public final Selection selection;
    public final boolean timesOut;
    private final List<Drill> course;
    private final int index;
    private final int[] targetCells = new int[2 * Piece.CELLS];
    private int failures;
    private @Nullable Solution solution;

    public Lesson(Selection selection, List<Drill> course, int index, boolean timesOut) {
        this.selection = selection;
        this.course = course;
        this.index = index;
        this.timesOut = timesOut;
    }

    public Drill drill() {
        return course.get(index);
    }

    /** A board from the editor may have no goal, and so nothing to demonstrate. */
    public boolean hasGoal() {
        return drill().scenario().hasGoal();
    }

    public String hint() {
        Drill drill = drill();
        return drill.hint().isEmpty() && hasGoal()
                ? GoalWords.describe(drill.scenario().goal(0))
                : drill.hint();
    }

    public Card card() {
        return new Card(new Numeral(index + 1), drill().name(), hint());
    }

    public @Nullable Lesson next() {
        return index + 1 < course.size() ? new Lesson(selection, course, index + 1, timesOut) : null;
    }

    /** Counts a failed try, and returns whether it is time to show how it is done. */
    public boolean fail() {
        return ++failures % FAILURES_BEFORE_HELP == 0 && hasGoal();
    }

    /** From now on the target is marked, in the player's own tries too. */
    public void reveal(Solution found) {
        solution = found;
    }

    /** Marks where the piece with this number belongs, once that has been revealed. */
    public void markTarget(MatchView view, int piece) {
        if (solution == null || piece >= solution.pieces()) {
            view.hideTarget();
            return;
        }
        for (int cell = 0; cell < Piece.CELLS; cell++) {
            targetCells[2 * cell] = solution.cellX(piece, cell);
            targetCells[2 * cell + 1] = solution.cellY(piece, cell);
        }
        view.showTarget(targetCells);
    }
}
