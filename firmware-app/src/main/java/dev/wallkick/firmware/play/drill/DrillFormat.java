package dev.wallkick.firmware.play.drill;

import dev.wallkick.firmware.engine.InputSource;
import dev.wallkick.firmware.engine.Match;
import dev.wallkick.firmware.engine.MatchSetup;
import dev.wallkick.firmware.engine.Scenario;
import dev.wallkick.firmware.engine.field.Facing;
import dev.wallkick.firmware.engine.field.KickTable;
import dev.wallkick.firmware.engine.field.Lock;
import dev.wallkick.firmware.engine.rules.Rules;
import dev.wallkick.firmware.play.InputFeed;
import dev.wallkick.firmware.play.bot.Solution;
import dev.wallkick.firmware.play.bot.Solver;
import dev.wallkick.firmware.play.bot.Turns;
import dev.wallkick.firmware.text.BadInputException;
import dev.wallkick.firmware.text.TypedText;
import java.nio.file.Path;
import java.util.Objects;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** A drill as a text file that a person can type. */
public final class DrillFormat {
    public static final String EXTENSION = ".drill";
    static final int MAX_BYTES = 8 * 1024;

    static final int VERSION = 2;

    private static final int PLACEMENTS_TO_A_LINE = 7;
    private static final String NEEDS_ANTICLOCKWISE =
            "needs an anticlockwise turn, and the cabinet turns only clockwise";
    private static final String WIRE_ANTICLOCKWISE = "Wire rotate_ccw, or draw the drill's mirror image";
    private static final String NEEDS_HALF = "needs a half turn, and there is no button for it";
    private static final String WIRE_HALF = "Wire rotate_half";

    private static final int LOST = -1;

    private record Search(boolean gaveUp, int clearedHeight) {
        boolean wins() {
            return clearedHeight != LOST;
        }
    }

    private DrillFormat() {}

    /** Reads decoded text, and reports every problem with its line. It does not look for a solution. */
    public static Drill parse(String fileName, String text) throws BadInputException {
        return new DrillReader(fileName).read(text);
    }

    /** Reads a file as {@link #parseSolvable} does its text. */
    public static Drill readSolvable(Path file, KickTable kicks, Turns turns, SearchAllowance allowance)
            throws BadInputException {
        return parseSolvable(file.toString(), TypedText.read(file, MAX_BYTES), kicks, turns, allowance);
    }

    /**
     * Like {@link #parse}, but also refuses a drill that has no solution with those kicks and buttons, given or found, or
     * whose solution fails in a real game. That can take many frames. Once other drills have spent the allowance, one that
     * needs a search is refused unsearched.
     */
    public static Drill parseSolvable(
            String fileName, String text, KickTable kicks, Turns turns, SearchAllowance allowance)
            throws BadInputException {
        DrillReader reader = new DrillReader(fileName);
        Drill drill = reader.read(text);
        MatchSetup setup = drill.setupAtOwnWidth(Rules.STANDARD.withKicks(kicks));
        if (!drill.solution().isEmpty()) {
            checkGivenSolution(drill, reader, setup.rules(), turns);
            Solution given = Objects.requireNonNull(drill.givenSolution(setup.rules(), turns));
            return drill.withClearedHeight(play(given, new Match(setup)));
        } else if (allowance.isSpent()) {
            throw reader.refuseGoal(
                    "the drills before this one took all " + SearchAllowance.PLACEMENTS + " placements of the search",
                    "Mend or remove the hardest of them");
        }

        Search plain = solve(setup, turns.withHalf(false), allowance);
        Search best = plain.wins() || plain.gaveUp() ? plain : solve(setup, turns.withHalf(true), allowance);
        if (plain.wins() || (best.wins() && turns.has(Facing.HALF_TURN))) {
            return drill.withClearedHeight(best.clearedHeight());
        } else if (!turns.has(Facing.ANTICLOCKWISE)
                && solve(setup, Turns.BOTH_WAYS, allowance).wins()) {
            throw reader.refuseGoal("this " + NEEDS_ANTICLOCKWISE, WIRE_ANTICLOCKWISE);
        } else if (best.wins()) {
            throw reader.refuseGoal("this " + NEEDS_HALF, WIRE_HALF);
        } else if (plain.gaveUp()) {
            throw reader.refuseGoal(
                    "the search gave up after " + Solver.BUDGET + " placements without a solution",
                    "Give a solution, shorten the queue, or draw more of the set-up on the board");
        }
        if (drill.scenario().allowsHold()) {
            throw reader.refuseGoal(
                    "the search does not hold, and found no way without", "Give a solution, or reorder the queue");
        }
        throw reader.refuseGoal(
                "no way of placing this queue meets the goal",
                "Check the board, and list every clear that happens on the way as a goal");
    }

    private static void checkGivenSolution(Drill drill, DrillReader reader, Rules rules, Turns turns)
            throws BadInputException {
        Walkthrough.Fault fault = faultOf(drill, rules, turns);
        if (fault == null) {
            return;
        }
        Walkthrough.Fault withEveryButton = faultOf(drill, rules, Turns.of(true, true));
        if (withEveryButton != null) {
            throw reader.refuse(withEveryButton);
        }
        throw reader.refuse(
                faultOf(drill, rules, Turns.BOTH_WAYS) == null
                        ? new Walkthrough.Fault(fault.placement(), NEEDS_ANTICLOCKWISE, WIRE_ANTICLOCKWISE)
                        : new Walkthrough.Fault(fault.placement(), NEEDS_HALF, WIRE_HALF));
    }

    private static Walkthrough.@Nullable Fault faultOf(Drill drill, Rules rules, Turns turns) {
        MatchSetup setup = drill.setupAtOwnWidth(rules);
        Walkthrough walk = new Walkthrough(setup, turns, drill.solution());
        Match match = new Match(setup);
        if (walk.fault() != null || play(Solution.of(setup, turns, walk.landings), match) != LOST) {
            return walk.fault();
        }
        int last = Math.max(0, Math.min(match.game(0).stats().pieces(), walk.landings.size()) - 1);
        return new Walkthrough.Fault(
                last, "loses the try in a real game", "Check the goals, and leave more room above the stack");
    }

    private static Search solve(MatchSetup setup, Turns turns, SearchAllowance allowance) {
        Solver solver = new Solver(setup, turns);
        boolean gaveUp = solver.finish() == Solver.Status.GAVE_UP;
        allowance.spend(solver.placementsTried());
        Solution solution = solver.solution();
        return new Search(gaveUp, solution == null ? LOST : play(solution, new Match(setup)));
    }

    /** Returns the solution's {@link Drill#clearedHeight}, or {@link #LOST}. */
    private static int play(Solution solution, Match match) {
        InputSource demonstration = solution.demonstrate(match);
        Lock lock = match.game(0).lastLock();
        int height = 0;
        while (!match.isOver()) {
            InputFeed.drain(demonstration, match::apply);
            match.tick();
            int gone = match.game(0).stats().lines() - lock.lines();
            height = Math.max(height, gone + Long.SIZE - Long.numberOfLeadingZeros(lock.clearedRows()));
        }
        return match.isCompleted() ? height : LOST;
    }

    /** The text that {@link #parse} reads back as the same drill, in the oldest version that can hold it. */
    public static String write(Drill drill) {
        Scenario scenario = drill.scenario();
        int version = scenario.allowsHold() || !drill.solution().isEmpty() ? VERSION : 1;
        StringBuilder text =
                new StringBuilder("version: " + version + "\nname: " + quotedIfNeeded(drill.name()) + "\n");
        if (!drill.hint().isEmpty()) {
            text.append("hint: ").append(quotedIfNeeded(drill.hint())).append('\n');
        }
        text.append("queue:");
        Drill.queueOf(scenario).forEach(piece -> text.append(' ').append(piece));
        text.append(scenario.allowsHold() ? "\nhold: yes" : "").append("\ngoal: ");
        text.append(drill.goals().stream().map(GoalWords::describe).collect(Collectors.joining(", ")));
        for (int index = 0; index < drill.solution().size(); index++) {
            text.append(index == 0 ? "\nsolution:" : ",")
                    .append(index % PLACEMENTS_TO_A_LINE == 0 ? "\n  " : " ")
                    .append(drill.solution().get(index));
        }
        text.append("\nboard:\n");
        int[] terrain = scenario.terrain().length == 0 ? new int[1] : scenario.terrain();
        for (int y = terrain.length - 1; y >= 0; y--) {
            for (int x = 0; x < drill.width(); x++) {
                text.append((terrain[y] >> x & 1) == 0 ? '.' : 'X');
            }
            text.append('\n');
        }
        return text.toString();
    }

    /** Quotes words that would otherwise read as a comment, or lose quotes of their own. */
    private static String quotedIfNeeded(String words) {
        boolean plain = !words.isEmpty() && Character.isLetterOrDigit(words.charAt(0));
        return plain && !words.contains(" # ") ? words : '"' + words + '"';
    }
}
