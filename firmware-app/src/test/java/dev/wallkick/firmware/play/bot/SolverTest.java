package dev.wallkick.firmware.play.bot;

import static org.assertj.core.api.Assertions.assertThat;

import com.sun.management.ThreadMXBean;
import dev.wallkick.firmware.engine.Goal;
import dev.wallkick.firmware.engine.Match;
import dev.wallkick.firmware.engine.MatchSetup;
import dev.wallkick.firmware.engine.Scenario;
import dev.wallkick.firmware.engine.field.Piece;
import dev.wallkick.firmware.engine.field.Spin;
import dev.wallkick.firmware.engine.mode.Modes;
import dev.wallkick.firmware.engine.rules.Rules;
import dev.wallkick.firmware.play.bot.Solver.Status;
import java.lang.management.ManagementFactory;
import java.util.Random;
import org.junit.jupiter.api.Test;

class SolverTest {
    private static final Goal PERFECT_CLEAR = new Goal(Goal.ANY, Goal.ANY, true, false);
    private static final Goal T_SPIN_TRIPLE = new Goal(3, Spin.FULL, false, false);

    private static MatchSetup drill(String board, String queue, Goal... goals) {
        return new MatchSetup(
                Modes.DRILL, Rules.STANDARD, 0, new Scenario(Games.terrain(board), Games.pieces(queue), goals));
    }

    private static boolean isWonBy(Solver solver, MatchSetup setup) {
        Match match = new Match(setup);
        return Games.playOut(match, solver.solution().demonstrate(match)).isCompleted();
    }

    @Test
    void findsAPerfectClearFromAnEmptyBoard() {
        MatchSetup setup = drill("", "ILOZSJTIJL", PERFECT_CLEAR);
        Solver solver = new Solver(setup, Turns.BOTH_WAYS);

        assertThat(solver.finish()).isEqualTo(Status.SOLVED);
        assertThat(isWonBy(solver, setup)).isTrue();
    }

    @Test
    void buildsATSpinDoubleFromOneBag() {
        MatchSetup setup = drill("", "LJSZOIT", new Goal(2, Spin.FULL, false, false));
        Solver solver = new Solver(setup, Turns.BOTH_WAYS);

        assertThat(solver.finish()).isEqualTo(Status.SOLVED);
        assertThat(isWonBy(solver, setup)).isTrue();
    }

    @Test
    void usesAHalfTurnWhereNothingElseGetsIn() {
        MatchSetup setup = drill("""
                XXX....XXX
                XXXXX.XXXX
                XXXXX..XXX""", "L", new Goal(2, Goal.ANY, false, false));
        assertThat(new Solver(setup, Turns.BOTH_WAYS).finish()).isEqualTo(Status.IMPOSSIBLE);
        Solver solver = new Solver(setup, Turns.BOTH_WAYS_AND_HALF);
        assertThat(solver.finish()).isEqualTo(Status.SOLVED);
        assertThat(isWonBy(solver, setup)).isTrue();
    }

    @Test
    void leavesSparePiecesUnusedAndNamesTheCellsOfEachTarget() {
        Solver solver = new Solver(drill("XXX....XXX", "IOO", new Goal(1, Goal.ANY, false, false)), Turns.BOTH_WAYS);
        solver.finish();
        Solution solution = solver.solution();

        assertThat(solution.pieces()).isEqualTo(1);
        for (int cell = 0; cell < Piece.CELLS; cell++) {
            assertThat(solution.cellX(0, cell)).isEqualTo(3 + cell);
            assertThat(solution.cellY(0, cell)).isZero();
        }
    }

    @Test
    void aClearThatMissesTheGoalIsNoWayToIt() {
        // The gap for the double can be reached only by clearing the line above it.
        String board = """
                XXXXXX....
                ..XXXXXXXX
                ..XXXXXXXX""";
        Goal single = new Goal(1, Goal.ANY, false, false);
        Goal twoLines = new Goal(2, Goal.ANY, false, false);
        Solver solver = new Solver(drill(board, "IO", twoLines), Turns.BOTH_WAYS);

        assertThat(new Solver(drill(board, "IO", single, twoLines), Turns.BOTH_WAYS).finish())
                .isEqualTo(Status.SOLVED);
        assertThat(solver.finish()).isEqualTo(Status.IMPOSSIBLE);
        assertThat(solver.solution()).isNull();
    }

    @Test
    void givesUpAtItsBudgetInSlicesThatAllocateNothing() {
        Solver solver = new Solver(drill("", "OOOOOOOOOOOOT", T_SPIN_TRIPLE), Turns.BOTH_WAYS);
        ThreadMXBean threads = (ThreadMXBean) ManagementFactory.getThreadMXBean();
        for (int step = 0; step < 100; step++) {
            assertThat(solver.step()).isEqualTo(Status.SEARCHING);
        }
        long before = threads.getCurrentThreadAllocatedBytes();
        for (int step = 0; step < 100; step++) {
            solver.step();
        }

        assertThat(threads.getCurrentThreadAllocatedBytes() - before).isZero();
        assertThat(solver.finish()).isEqualTo(Status.GAVE_UP);
    }

    @Test
    void everySolutionOfARandomDrillWinsInTheRealEngine() {
        int solved = 0;
        for (int seed = 0; seed < 400; seed++) {
            Random random = new Random(seed * 7919L);
            Rules rules = Rules.STANDARD.withField(5, 20, 1);
            Goal goal = new Goal(random.nextInt(4) - 1, random.nextInt(3), false, random.nextBoolean());
            Goal typeable = goal.spin() == Spin.NONE ? new Goal(goal.lines(), Goal.ANY, false, true) : goal;
            Piece[] queue = {Piece.of(random.nextInt(Piece.COUNT)), Piece.T};
            Scenario scenario = new Scenario(Games.randomTerrain(random, 5, 4), queue, typeable);
            MatchSetup setup = new MatchSetup(Modes.DRILL, rules, 0, scenario);
            Solver solver = new Solver(setup, seed % 2 == 0 ? Turns.BOTH_WAYS : Turns.CLOCKWISE_ONLY);
            if (solver.finish() == Status.SOLVED) {
                solved++;
                assertThat(isWonBy(solver, setup)).as("seed %d", seed).isTrue();
            }
        }
        assertThat(solved).isGreaterThan(150);
    }
}
