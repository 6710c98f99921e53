package dev.wallkick.firmware.play.drill;

import dev.wallkick.firmware.engine.Goal;
import dev.wallkick.firmware.engine.MatchSetup;
import dev.wallkick.firmware.engine.Scenario;
import dev.wallkick.firmware.engine.field.Piece;
import dev.wallkick.firmware.engine.field.Spin;
import dev.wallkick.firmware.engine.rules.Rules;
import dev.wallkick.firmware.play.Landing;
import dev.wallkick.firmware.play.PlacedPiece;
import dev.wallkick.firmware.play.bot.Solution;
import dev.wallkick.firmware.play.bot.Turns;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Follows a drill's own solution piece by piece, and finds how each must land for the goals to be met. */
final class Walkthrough {
    /**
     * Why the solution cannot be played.
     *
     * @param placement its index in the solution
     */
    record Fault(int placement, String cause, String fix) {}

    private final Scenario scenario;
    private final Landing.Reach reach;
    private final List<Landing> landings = new ArrayList<>();
    private final BitSet milestones = new BitSet();
    private final List<Piece> coming;
    private final @Nullable Fault fault;
    private Stack stack;
    private int goalsMet;

    Walkthrough(MatchSetup setup, Turns turns, List<PlacedPiece> solution) {
        scenario = setup.scenario();
        reach = Solution.reach(setup.rules(), turns);
        stack = new Stack(setup.rules().width(), scenario.terrain());
        coming = new ArrayList<>(Drill.queueOf(scenario));
        Fault found = null;
        while (found == null && goalsMet < scenario.goalCount()) {
            found = landings.size() < solution.size()
                    ? follow(solution.get(landings.size()))
                    : new Fault(
                            solution.size() - 1,
                            "is the last, and \"" + GoalWords.describe(scenario.goal(goalsMet)) + "\" is still to come",
                            "Finish the solution, or drop that goal");
        }
        fault = found;
    }

    /** The goals that a solution meets: each of its clears, and then the shape that is left, if it goes on building. */
    static List<Goal> goalsOf(int width, int[] terrain, List<PlacedPiece> solution) {
        Rules rules = Rules.STANDARD.withField(width, Rules.STANDARD.height(), Rules.STANDARD.spawnDrop());
        Landing.Reach reach = Solution.reach(rules, Turns.BOTH_WAYS);
        List<Goal> goals = new ArrayList<>();
        Stack stack = new Stack(width, terrain);
        for (PlacedPiece placed : solution) {
            int[] before = stack.rows();
            stack = stack.with(placed);
            if (stack.linesCleared() == 0) {
                continue;
            }
            int spin = IntStream.of(Spin.FULL, Spin.MINI)
                    .filter(kind ->
                            placed.piece() == Piece.T && reach.reaches(before, new Landing(placed, kind, false)))
                    .findFirst()
                    .orElse(Goal.ANY);
            boolean plainPerfect = stack.isEmpty() && spin == Goal.ANY;
            // The clears that lead up to a perfect clear are free, so any way of making it will do.
            while (plainPerfect && !goals.isEmpty() && isPlainClear(goals.get(goals.size() - 1))) {
                goals.remove(goals.size() - 1);
            }
            goals.add(new Goal(plainPerfect ? Goal.ANY : stack.linesCleared(), spin, stack.isEmpty(), false));
        }
        if (stack.linesCleared() == 0) {
            goals.add(Goal.building(stack.rows()));
        }
        return goals;
    }

    private static boolean isPlainClear(Goal goal) {
        return goal.spin() == Goal.ANY && !goal.needsPerfectClear();
    }

    /** Null if the solution meets every goal. */
    @Nullable
    Fault fault() {
        return fault;
    }

    List<Landing> landings() {
        return landings;
    }

    /** Whether that landing clears rows or meets a goal, so that those before it must stay before it. */
    boolean isMilestone(int landing) {
        return milestones.get(landing);
    }

    private @Nullable Fault follow(PlacedPiece placed) {
        // With hold, the choice is always between the first two of the pieces that have not been placed.
        int place = coming.indexOf(placed.piece());
        if (place < 0 || place > (scenario.allowsHold() ? 1 : 0)) {
            return fault("is not on offer at that turn", place == 1 ? "Add \"hold: yes\"" : "Check the queue");
        } else if (stack.overlaps(placed)) {
            return fault("overlaps the stack", "Check its column and row, which count from 0");
        } else if (!stack.supports(placed)) {
            return fault("hangs in the air", "Lower it, or place what it rests on first");
        } else if (!reach.reaches(stack.rows(), new Landing(placed))) {
            return fault("is where no presses can bring it", "Place it before the pieces that close it off");
        }
        coming.remove(place);
        Goal goal = scenario.goal(goalsMet);
        Stack after = stack.with(placed);
        Landing meeting = new Landing(placed, Math.max(goal.spin(), Spin.NONE), goal.needsKick());
        boolean meets = goal.isMetBy(after.linesCleared(), meeting.spin(), after.isEmpty(), true)
                && reach.reaches(stack.rows(), meeting);
        if (!meets && after.linesCleared() > 0 && !goal.needsPerfectClear()) {
            return fault(
                    "makes a clear that is not the next goal, \"" + GoalWords.describe(goal) + "\"",
                    "List every clear as a goal, or leave out the goals");
        }
        milestones.set(landings.size(), meets || after.linesCleared() > 0);
        landings.add(meets ? meeting : new Landing(placed));
        goalsMet += meets || (goal.isBuilding() && isBuilt(goal.shape(), after.rows())) ? 1 : 0;
        stack = after;
        return null;
    }

    private static boolean isBuilt(int[] shape, int[] rows) {
        return shape.length <= rows.length
                && IntStream.range(0, shape.length).allMatch(y -> (shape[y] & ~rows[y]) == 0);
    }

    private Fault fault(String cause, String fix) {
        return new Fault(landings.size(), cause, fix);
    }
}
