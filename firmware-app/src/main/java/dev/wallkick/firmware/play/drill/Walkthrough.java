package dev.wallkick.firmware.play.drill;

import dev.wallkick.firmware.engine.Goal;
import dev.wallkick.firmware.engine.MatchSetup;
import dev.wallkick.firmware.engine.Scenario;
import dev.wallkick.firmware.engine.field.Piece;
import dev.wallkick.firmware.engine.field.Playfield;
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
    final List<Landing> landings = new ArrayList<>();
    private final BitSet milestones = new BitSet();
    private final List<Piece> coming;
    private final @Nullable Fault fault;
    private final Playfield stack;
    private int goalsMet;

    Walkthrough(MatchSetup setup, Turns turns, List<PlacedPiece> solution) {
        scenario = setup.scenario();
        reach = Solution.reach(setup.rules(), turns);
        stack = new Playfield(setup.rules().width(), scenario.terrain());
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
        Playfield stack = new Playfield(width, terrain);
        int cleared = 0;
        for (PlacedPiece placed : solution) {
            int[] before = stack.terrain();
            cleared = placed.lockInto(stack);
            if (cleared == 0) {
                continue;
            }
            int spin = IntStream.of(Spin.FULL, Spin.MINI)
                    .filter(kind ->
                            placed.piece() == Piece.T && reach.reaches(before, new Landing(placed, kind, false)))
                    .findFirst()
                    .orElse(Goal.ANY);
            boolean perfect = stack.stackHeight() == 0;
            boolean plainPerfect = perfect && spin == Goal.ANY;
            // The clears that lead up to a perfect clear are free, so any way of making it will do.
            while (plainPerfect && !goals.isEmpty() && isPlainClear(goals.get(goals.size() - 1))) {
                goals.remove(goals.size() - 1);
            }
            goals.add(new Goal(plainPerfect ? Goal.ANY : cleared, spin, perfect, false));
        }
        if (cleared == 0) {
            goals.add(Goal.building(stack.terrain()));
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

    /** The landings that may follow those placed. One that clears rows or meets a goal keeps its place in the order. */
    int[] freeAfter(BitSet placed) {
        int first = placed.nextClearBit(0);
        int milestone = milestones.nextSetBit(first);
        return IntStream.range(first, milestone < 0 ? landings.size() : Math.max(milestone, first + 1))
                .filter(index -> !placed.get(index))
                .toArray();
    }

    private @Nullable Fault follow(PlacedPiece placed) {
        // With hold, the choice is always between the first two of the pieces that have not been placed.
        int place = coming.indexOf(placed.piece());
        int[] before = stack.terrain();
        if (place < 0 || place > (scenario.allowsHold() ? 1 : 0)) {
            return fault("is not on offer at that turn", place == 1 ? "Add \"hold: yes\"" : "Check the queue");
        } else if (placed.overlaps(stack)) {
            return fault("overlaps the stack", "Check its column and row, which count from 0");
        } else if (!placed.restsOn(stack)) {
            return fault("hangs in the air", "Lower it, or place what it rests on first");
        } else if (!reach.reaches(before, new Landing(placed))) {
            return fault("is where no presses can bring it", "Place it before the pieces that close it off");
        }
        coming.remove(place);
        Goal goal = scenario.goal(goalsMet);
        int cleared = placed.lockInto(stack);
        Landing meeting = new Landing(placed, Math.max(goal.spin(), Spin.NONE), goal.needsKick());
        boolean meets =
                goal.isMetBy(cleared, meeting.spin(), stack.stackHeight() == 0, true) && reach.reaches(before, meeting);
        if (!meets && cleared > 0 && !goal.needsPerfectClear()) {
            return fault(
                    "makes a clear that is not the next goal, \"" + GoalWords.describe(goal) + "\"",
                    "List every clear as a goal, or leave out the goals");
        }
        milestones.set(landings.size(), meets || cleared > 0);
        landings.add(meets ? meeting : new Landing(placed));
        goalsMet += meets || (goal.isBuilding() && goal.isBuiltOn(stack)) ? 1 : 0;
        return null;
    }

    private Fault fault(String cause, String fix) {
        return new Fault(landings.size(), cause, fix);
    }
}
