package dev.wallkick.firmware.play.drill;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import dev.wallkick.firmware.engine.Ending;
import dev.wallkick.firmware.engine.Game;
import dev.wallkick.firmware.engine.Input;
import dev.wallkick.firmware.engine.InputSource;
import dev.wallkick.firmware.engine.Match;
import dev.wallkick.firmware.engine.MatchSetup;
import dev.wallkick.firmware.engine.Report;
import dev.wallkick.firmware.engine.field.Piece;
import dev.wallkick.firmware.engine.rules.Action;
import dev.wallkick.firmware.engine.rules.Handling;
import dev.wallkick.firmware.engine.rules.Rules;
import dev.wallkick.firmware.play.bot.Games;
import dev.wallkick.firmware.play.bot.Solution;
import dev.wallkick.firmware.play.bot.Solver;
import dev.wallkick.firmware.play.bot.Solver.Status;
import dev.wallkick.firmware.play.bot.Turns;
import dev.wallkick.firmware.text.BadInputException;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

class DrillsTest {
    private static final Rules NARROW = Rules.STANDARD.withField(8, 20, 2);
    private static final List<Rules> CABINETS = List.of(
            Rules.STANDARD,
            NARROW,
            Rules.STANDARD.withField(10, 16, 2).withStartLevel(15),
            Rules.STANDARD.withHandling(new Handling(16, 6, 10, 90, 20, 30)),
            Rules.STANDARD.withHandling(new Handling(0, 0, Handling.MAX_SOFT_DROP_FACTOR, 10, 0, 0)),
            Rules.STANDARD.withHandling(new Handling(10, 2, 20, Handling.NO_LOCK_TIMER, 6, 18)));

    private final List<Drill> drills = Drills.shipped();

    private Drill named(String name) {
        return drills.stream()
                .filter(drill -> drill.name().equals(name))
                .findAny()
                .orElseThrow();
    }

    /** Plays the solution, checks that it wins with each piece on its target, and lists what happened. */
    private static List<String> demonstration(Drill drill, Rules rules, Turns turns) {
        MatchSetup setup = drill.setup(rules);
        Solver solver = new Solver(setup, turns);
        assertThat(solver.finish()).as(drill.name()).isEqualTo(Status.SOLVED);
        Solution solution = solver.solution();
        Match match = new Match(setup);
        InputSource player = solution.demonstrate(match);
        List<String> events = new ArrayList<>();
        while (!match.isOver()) {
            int input = player.nextInput();
            if (input == Input.NONE) {
                match.tick();
                continue;
            }
            assertThat(turns.has(Action.quarters(Input.action(input)))).isTrue();
            match.apply(input);
            note(match.game(0), solution, events);
        }
        assertThat(match.isCompleted()).as(drill.name()).isTrue();
        return events;
    }

    private static void note(Game game, Solution solution, List<String> events) {
        if (game.report().has(Report.KICKED)) {
            int kick = game.lastTurn().kick();
            events.add("kick " + game.lastTurn().kickX(kick) + ","
                    + game.lastTurn().kickY(kick));
        }
        if (game.report().has(Report.LOCKED)) {
            List<String> target = new ArrayList<>();
            List<String> locked = new ArrayList<>();
            int piece = game.stats().pieces() - 1;
            for (int cell = 0; cell < Piece.CELLS; cell++) {
                target.add(solution.cellX(piece, cell) + "," + solution.cellY(piece, cell));
                locked.add(game.lastLock().cellX(cell) + "," + game.lastLock().cellY(cell));
            }
            assertThat(locked).hasSameElementsAs(target);
            events.add("lines " + game.lastLock().lines() + " spin "
                    + game.lastLock().spin());
        }
    }

    @Test
    void everyDrillIsWonThroughTheRealEngineOnEveryCabinetThatItFits() {
        assertThat(drills).hasSize(12);
        for (Drill drill : drills) {
            for (Rules rules : CABINETS) {
                if (drill.fits(rules)) {
                    assertThat(demonstration(drill, rules, Turns.BOTH_WAYS)).isNotEmpty();
                }
            }
        }
    }

    @Test
    void allButDtdFitANarrowFieldAndNeedOnlyOneTurnButton() {
        for (Drill drill : drills.subList(0, drills.size() - 1)) {
            assertThat(demonstration(drill, NARROW, Turns.CLOCKWISE_ONLY)).isNotEmpty();
            assertThat(demonstration(drill, Rules.STANDARD, Turns.CLOCKWISE_ONLY))
                    .isNotEmpty();
        }
        Drill dtd = named("DTD");
        assertThat(dtd.fits(NARROW)).isFalse();
        assertThatIllegalArgumentException().isThrownBy(() -> dtd.setup(NARROW)).withMessageContaining("10x12");
        assertThat(new Solver(dtd.setup(Rules.STANDARD), Turns.CLOCKWISE_ONLY).finish())
                .isEqualTo(Status.IMPOSSIBLE);
    }

    @Test
    void eachIsDecidedWithinASecondOfTicks() {
        for (Drill drill : drills) {
            for (Turns turns : Turns.values()) {
                Solver solver = new Solver(drill.setup(Rules.STANDARD), turns);
                for (int tick = 1; tick < Match.TICKS_PER_SECOND; tick++) {
                    solver.step();
                }
                assertThat(solver.step()).as(drill.name()).isNotEqualTo(Status.SEARCHING);
            }
        }
    }

    @Test
    void theTuckCannotBeWonByPlainDrops() {
        int columns = NARROW.width() - 1;
        for (int drops = 0; drops < columns * columns; drops++) {
            Match match = new Match(named("Tuck").setup(NARROW.withHandling(new Handling(10, 2, 20, 30, 0, 0))));
            for (int column : new int[] {drops / columns, drops % columns}) {
                int shifts = column - match.game(0).piece().x();
                for (int shift = 0; shift < Math.abs(shifts); shift++) {
                    tap(match, shifts < 0 ? Action.LEFT : Action.RIGHT);
                }
                tap(match, Action.HARD_DROP);
            }
            assertThat(match.game(0).ending()).isEqualTo(Ending.GOAL_MISSED);
        }
    }

    private static void tap(Match match, int action) {
        match.apply(Input.of(0, action, true));
        match.apply(Input.of(0, action, false));
    }

    @Test
    void theKickDrillsCannotEvenBeClearedWithoutKicks() throws BadInputException {
        for (String name : List.of("Wall kick", "Floor kick", "I kick", "S twist", "T-spin triple")) {
            String lenient = DrillFormat.write(named(name)).replace("goal: kick", "goal:");
            MatchSetup setup = DrillFormat.parse(name, lenient).setup(Rules.STANDARD.withKicks(Games.noKicks()));

            assertThat(new Solver(setup, Turns.BOTH_WAYS).finish()).as(name).isEqualTo(Status.IMPOSSIBLE);
        }
    }

    @Test
    void eachKickDrillShowsTheKickThatItIsNamedFor() {
        for (Turns turns : Turns.values()) {
            assertThat(demonstration(named("Wall kick"), Rules.STANDARD, turns)).endsWith("kick 1,0", "lines 1 spin 0");
            assertThat(demonstration(named("Floor kick"), Rules.STANDARD, turns))
                    .containsSequence("kick -1,1", "lines 0 spin 0");
        }
    }

    @Test
    void dtdIsADoubleATripleAndADouble() {
        List<String> locks = demonstration(named("DTD"), Rules.STANDARD, Turns.BOTH_WAYS);
        locks.removeIf(event -> event.startsWith("kick"));

        assertThat(locks).hasSize(11).startsWith("lines 2 spin 2", "lines 3 spin 2", "lines 2 spin 2");
    }
}
