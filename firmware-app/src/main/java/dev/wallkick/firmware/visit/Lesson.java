package dev.wallkick.firmware.visit;

import dev.wallkick.firmware.play.bot.Solution;
import dev.wallkick.firmware.play.bot.Turns;
import dev.wallkick.firmware.play.drill.Drill;
import dev.wallkick.firmware.play.drill.GoalWords;
import dev.wallkick.firmware.play.drill.Junction;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** One visitor's tries at one drill of a course. */
public final class Lesson {
    private static final int FAILURES_BEFORE_HELP = 3;

    public final Selection selection;
    public final boolean timesOut;
    private final PlayableDrills drills;
    private final List<Drill> course;
    public final int index;
    private final Turns turns;
    private Drill dealt;
    private @Nullable Solution solution;

    /** Null for a drill whose solution is searched for, which one success passes. */
    private @Nullable OpenerStep step;

    private boolean helped;
    private int failures;

    public Lesson(PlayableDrills drills, Selection selection, List<Drill> course, int index, boolean timesOut) {
        this.drills = drills;
        this.selection = selection;
        this.course = course;
        this.index = index;
        this.timesOut = timesOut;
        dealt = course.get(index);
        turns = drills.turnsFor(dealt);
        solution = drills.givenSolution(dealt, turns);
        if (solution != null) {
            step = drills.isPassed(dealt) ? OpenerStep.BY_HEART : OpenerStep.OUTLINED;
        }
    }

    /** As it is dealt for the next try, which for an opener may be in another order or mirrored. */
    public Drill drill() {
        return dealt;
    }

    /** A board from the editor may have no goal, and so nothing to demonstrate. */
    public boolean hasGoal() {
        return dealt.scenario().hasGoal();
    }

    public boolean isPassed() {
        return drills.isPassed(course.get(index));
    }

    public String hint() {
        return step == null || step.hint.isEmpty() ? hintOf(dealt) : step.hint;
    }

    public static String hintOf(Drill drill) {
        return drill.hint().isEmpty() && drill.scenario().hasGoal()
                ? GoalWords.describe(drill.scenario().goal(0))
                : drill.hint();
    }

    /** Counts a success. Returns this lesson if it has another step, or else the next one, or null after the last. */
    public @Nullable Lesson succeed() {
        OpenerStep done = step;
        boolean hadExtraHelp = helped && done != OpenerStep.OUTLINED;
        helped = false;
        failures = 0;
        if (done != null && hadExtraHelp) {
            return this;
        }
        if (done == null || done == OpenerStep.BY_HEART) {
            drills.pass(course.get(index));
        }
        if (done != null && moveOnTo(done.next())) {
            return this;
        }
        return index + 1 < course.size() ? new Lesson(drills, selection, course, index + 1, timesOut) : null;
    }

    /** False after the last step, and at a mirror image that the turn buttons cannot build. A step that has no other order to deal is left out. */
    private boolean moveOnTo(@Nullable OpenerStep next) {
        if (next == null) {
            return false;
        }
        Drill drill = next.mirrored ? course.get(index).mirrored() : course.get(index);
        drill = next.redealt ? drills.redealt(drill, turns) : drill;
        if (drill == null) {
            return moveOnTo(next.next());
        }
        Solution found = drills.givenSolution(drill, turns);
        if (found != null) {
            step = next;
            dealt = drill;
            solution = found;
        }
        return found != null;
    }

    /** Counts a failed try, and returns whether it is time to show how it is done. */
    public boolean fail() {
        helped = true;
        return ++failures % FAILURES_BEFORE_HELP == 0 && hasGoal();
    }

    /** Whether a wrong piece is taken back, so that no try fails. */
    boolean takesBack() {
        return step != null;
    }

    boolean isRetry() {
        return failures > 0;
    }

    /** Null until it is revealed, unless the drill gives it. */
    public @Nullable Solution solution() {
        return solution;
    }

    /** From now on the target is marked, in the player's own tries too. */
    public void reveal(Solution found) {
        solution = found;
        helped = true;
    }

    /** For a new try or demonstration. Null while there is no solution to show. */
    public @Nullable TargetMarker newMarker() {
        if (solution == null) {
            return null;
        }
        return step == null
                ? new TargetMarker(solution, Junction.inOrder(solution.pieces()), TargetMarker.FULL)
                : new TargetMarker(solution, drills.orders(dealt, turns), helped ? TargetMarker.FULL : step.outline);
    }
}
