package dev.wallkick.firmware.play.bot;

import dev.wallkick.firmware.engine.Goal;
import dev.wallkick.firmware.engine.MatchSetup;
import dev.wallkick.firmware.engine.Scenario;
import dev.wallkick.firmware.engine.field.Playfield;
import dev.wallkick.firmware.engine.field.Spin;
import dev.wallkick.firmware.engine.rules.LockTimer;
import dev.wallkick.firmware.engine.rules.Rules;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * Searches for a way to meet a drill's goals, depth first and tidiest board first. So that one poor early choice cannot
 * use up the budget, it searches in rounds, each of which may pass over more of the tidier choices than the last. It
 * can run a slice in each tick, and allocates only when it is made.
 */
public final class Solver {
    /** It gives up after trying this many placements. */
    public static final int BUDGET = 1_000_000;

    private static final int SLICE = 250;

    /** The search for a route visits about this many poses in the time that a placement takes. */
    private static final int POSES_PER_PLACEMENT = 4;

    // A choice is a score, whether it meets a goal and a pose, packed so that the best sorts last.
    private static final int MEETS_GOAL = 1 << Pose.BITS;
    private static final int POSE_MASK = MEETS_GOAL - 1;
    private static final int SCORE_OF_A_GOAL = 1_000_000;

    /** How far the search has got. */
    public enum Status {
        SEARCHING,
        SOLVED,
        /** Every way to place the pieces has been ruled out. */
        IMPOSSIBLE,
        /** The {@link #BUDGET} is spent. */
        GAVE_UP
    }

    /** The position before one piece of the queue, and the choices for that piece that are still untried. */
    private static final class Step {
        final Board board;
        final long[] choices;
        int choicesLeft;
        int goalsMet;
        /** How many more choices this round may pass over, from this piece on. */
        int detoursLeft;

        Step(int width) {
            board = new Board(width);
            choices = new long[PlacementSearch.MAX_PLACEMENTS / Playfield.MAX_WIDTH * width];
        }
    }

    private final Rules rules;
    private final Scenario scenario;
    private final PieceGeometry[] shapes;
    private final PlacementSearch search;
    private final Router router;
    private final BoardEvaluator steady;
    private final BoardEvaluator attack;
    private final DrillPruner pruner;
    private final Board scratch;
    private final int[] placements = new int[PlacementSearch.MAX_PLACEMENTS];
    private final Step[] steps;
    private final Solution solution;
    private Status status = Status.SEARCHING;
    private int placed;
    private int unjudged;
    private int detoursInRound;
    private boolean roundIsPartial;
    private int work;

    /** The set-up's scenario must have a goal. */
    public Solver(MatchSetup setup, Turns turns) {
        rules = setup.rules();
        scenario = setup.scenario();
        shapes = PieceGeometry.all(rules.kicks(), turns);
        search = new PlacementSearch(rules.width(), shapes[0]);
        router = new Router(rules.width(), shapes[0], false);
        steady = new BoardEvaluator(rules, shapes, Weights.STEADY);
        attack = new BoardEvaluator(rules, shapes, Weights.ATTACK);
        pruner = new DrillPruner(scenario);
        scratch = new Board(rules.width());
        solution = new Solution(scenario, shapes);
        steps = new Step[scenario.pieceCount()];
        for (int index = 0; index < steps.length; index++) {
            steps[index] = new Step(rules.width());
        }
        steps[0].board.load(new Playfield(rules.width(), scenario.terrain()));
        findPlacements();
    }

    /** Does a tick's share of the search, if it is not over. */
    public Status step() {
        int stopAt = work + SLICE;
        while (status == Status.SEARCHING && work < stopAt) {
            advance();
        }
        return status;
    }

    /** Runs the search to its end, which can take many frames. */
    public Status finish() {
        while (status == Status.SEARCHING) {
            advance();
        }
        return status;
    }

    /** How much of the {@link #BUDGET} is spent. */
    public int placementsTried() {
        return work;
    }

    /** Null until the drill is solved. */
    public @Nullable Solution solution() {
        return status == Status.SOLVED ? solution : null;
    }

    private void advance() {
        work++;
        if (unjudged == 0) {
            tryNextChoice();
        } else if (Pose.y(placements[--unjudged]) < rules.height()) {
            consider(steps[placed], placements[unjudged]);
        }
    }

    private void tryNextChoice() {
        Step step = steps[placed];
        if (step.choicesLeft == 0 || step.detoursLeft < 0) {
            roundIsPartial |= step.choicesLeft > 0;
            backtrack();
            return;
        }
        int choice = (int) step.choices[--step.choicesLeft];
        int goalsMet = step.goalsMet + ((choice & MEETS_GOAL) == 0 ? 0 : 1);
        solution.endWith(placed, choice & POSE_MASK);
        if (goalsMet == scenario.goalCount()) {
            status = Status.SOLVED;
        } else if (work >= BUDGET) {
            status = Status.GAVE_UP;
        } else {
            Step next = steps[placed + 1];
            next.board.copyFrom(step.board);
            next.board.lock(shape(), choice & POSE_MASK);
            next.goalsMet = goalsMet;
            next.detoursLeft = step.detoursLeft--;
            placed++;
            findPlacements();
        }
    }

    private void backtrack() {
        if (placed > 0) {
            placed--;
        } else if (roundIsPartial) {
            roundIsPartial = false;
            detoursInRound += 1 + detoursInRound / 2;
            steps[0].detoursLeft = detoursInRound;
            findPlacements();
        } else {
            status = Status.IMPOSSIBLE;
        }
    }

    private PieceGeometry shape() {
        return shapes[scenario.piece(placed).index()];
    }

    private void findPlacements() {
        Step step = steps[placed];
        step.choicesLeft = 0;
        search.exploreFromSpawn(step.board, shape(), rules, FallSpeed.SLOW);
        unjudged = search.list(placements);
    }

    private void consider(Step step, int pose) {
        Goal goal = scenario.goal(step.goalsMet);
        BoardEvaluator evaluator = goal.needsPerfectClear() ? steady : attack;
        scratch.copyFrom(step.board);
        int lines = scratch.lock(shape(), pose);
        int target = targetMeeting(goal, step.board, pose, lines);
        if (target != Pose.NONE) {
            boolean wins = step.goalsMet + 1 == scenario.goalCount();
            if (wins || !pruner.isHopeless(scratch, placed + 1, step.goalsMet + 1)) {
                add(step, SCORE_OF_A_GOAL + evaluator.score(scratch, 0), target | MEETS_GOAL);
            }
        } else if ((lines == 0 || goal.needsPerfectClear()) && !pruner.isHopeless(scratch, placed + 1, step.goalsMet)) {
            add(step, evaluator.score(scratch, 0), Pose.withSpin(pose, Spin.NONE));
        }
    }

    /** The pose with the goal's spin and kick as demands, or {@link Pose#NONE} if this lock cannot meet the goal. */
    private int targetMeeting(Goal goal, Board before, int pose, int lines) {
        int spin = Math.max(goal.spin(), Spin.NONE);
        if (spin > Pose.spin(pose) || !goal.isMetBy(lines, spin, scratch.stackHeight() == 0, true)) {
            return Pose.NONE;
        }
        int target = Pose.withSpin(pose, spin) | (goal.needsKick() ? Pose.KICKED : 0);
        boolean reachable = router.findFromSpawn(before, shape(), rules, target, FallSpeed.SLOW, LockTimer.MOVES - 1);
        work += router.effort() / POSES_PER_PLACEMENT;
        return reachable ? target : Pose.NONE;
    }

    private static void add(Step step, int score, int choice) {
        long packed = (long) score << Integer.SIZE | choice;
        int place = -Arrays.binarySearch(step.choices, 0, step.choicesLeft, packed) - 1;
        System.arraycopy(step.choices, place, step.choices, place + 1, step.choicesLeft++ - place);
        step.choices[place] = packed;
    }
}
