package dev.wallkick.firmware.play.drill;

import dev.wallkick.firmware.engine.Goal;
import dev.wallkick.firmware.engine.MatchSetup;
import dev.wallkick.firmware.engine.Scenario;
import dev.wallkick.firmware.engine.field.Piece;
import dev.wallkick.firmware.engine.field.Playfield;
import dev.wallkick.firmware.engine.mode.Modes;
import dev.wallkick.firmware.engine.rules.Rules;
import dev.wallkick.firmware.play.PlacedPiece;
import dev.wallkick.firmware.play.bot.Solution;
import dev.wallkick.firmware.play.bot.Turns;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.Locale;
import java.util.Random;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * A board, a fixed queue and goals to meet in order.
 *
 * @param hint what to do, or empty
 * @param width the board's columns, which is the narrowest field that it fits
 * @param scenario the drill on a field of that width
 * @param solution where its author puts each piece, in order, or empty if a search is to find that
 * @param clearedHeight how high its clears reach if no row ever fell, or 0 until it has been played
 */
public record Drill(
        String name, String hint, int width, Scenario scenario, List<PlacedPiece> solution, int clearedHeight) {
    /** The rows that stay free above the board, so that a piece can be turned and steered. */
    public static final int HEADROOM = 4;

    static final int MOST_ROWS = Rules.STANDARD.height() - HEADROOM;

    private static final int FRESH_DEALS = 5;

    public Drill {
        solution = List.copyOf(solution);
    }

    public Drill(String name, String hint, int width, Scenario scenario, List<PlacedPiece> solution) {
        this(name, hint, width, scenario, solution, 0);
    }

    Drill withClearedHeight(int rows) {
        return new Drill(name, hint, width, scenario, solution, rows);
    }

    /** The lowest field of that width that it fits. */
    public int heightOn(int fieldWidth) {
        return rowsInPlay(fieldWidth) + HEADROOM;
    }

    public boolean fits(Rules rules) {
        return (rules.width() == width || (rules.width() > width && !needsOwnWidth()))
                && rules.height() >= heightOn(rules.width());
    }

    /** After a perfect clear no spare cell is left to fill a later row. */
    private boolean needsOwnWidth() {
        return IntStream.range(0, scenario.goalCount() - 1)
                .anyMatch(index -> scenario.goal(index).needsPerfectClear());
    }

    /** The match to play, at level 1, on a field that it {@link #fits}. Spare columns are filled on the right. */
    public MatchSetup setup(Rules rules) {
        if (!fits(rules)) {
            throw new IllegalArgumentException(name + " needs a field of " + width + "x" + heightOn(rules.width()));
        }
        int[] terrain = Arrays.copyOf(scenario.terrain(), rowsInPlay(rules.width()));
        for (int y = 0; y < terrain.length; y++) {
            terrain[y] |= (1 << rules.width()) - (1 << width);
        }
        return new MatchSetup(Modes.DRILL, rules.withStartLevel(1), 0, scenarioOf(terrain, queueOf(scenario), goals()));
    }

    /** The match on a field just as wide as the board, which is where a drill is proved solvable. */
    public MatchSetup setupAtOwnWidth(Rules rules) {
        return setup(rules.withField(width, rules.height(), rules.spawnDrop()));
    }

    /** Whether its own solution places the pieces in another order than the queue's. */
    public boolean needsHold() {
        return IntStream.range(0, solution.size())
                .anyMatch(index ->
                        index >= scenario.pieceCount() || solution.get(index).piece() != scenario.piece(index));
    }

    /** Its own solution, if it has one and that can be played on a field that it {@link #fits} with those buttons. */
    public @Nullable Solution givenSolution(Rules rules, Turns turns) {
        if (solution.isEmpty()) {
            return null;
        }
        Walkthrough walk = new Walkthrough(setup(rules), turns, solution);
        return walk.fault() == null ? Solution.of(setup(rules), turns, walk.landings) : null;
    }

    /** The start of every order in which its {@link #givenSolution} can be built from its queue. */
    public Junction orders(Rules rules, Turns turns, boolean withHold) {
        MatchSetup setup = setup(rules);
        return new Junction.Search(
                        new Walkthrough(setup, turns, solution),
                        Solution.reach(rules, turns),
                        needsHold() || (withHold && scenario.allowsHold()))
                .from(new Playfield(rules.width(), setup.scenario().terrain()), queueOf(scenario), new BitSet());
    }

    /**
     * What its solution builds, with full rows left in. Rows run from the floor up, and hold each piece's letter,
     * in lower case if it clears rows, or else {@code =} for the board and a dot for nothing.
     */
    public List<String> shape() {
        List<StringBuilder> rows = new ArrayList<>();
        for (int bits : Arrays.copyOf(scenario.terrain(), Playfield.ROWS + solution.size() * Piece.CELLS)) {
            rows.add(new StringBuilder());
            IntStream.range(0, width).forEach(x -> rows.get(rows.size() - 1).append((bits >> x & 1) == 0 ? '.' : '='));
        }
        List<StringBuilder> standing = new ArrayList<>(rows);
        Playfield stack = new Playfield(width, scenario.terrain());
        for (PlacedPiece placed : solution) {
            String letter = placed.piece().toString();
            char ink = (placed.lockInto(stack) > 0 ? letter.toLowerCase(Locale.ROOT) : letter).charAt(0);
            IntStream.range(0, Piece.CELLS)
                    .forEach(cell -> standing.get(placed.cellY(cell)).setCharAt(placed.cellX(cell), ink));
            standing.removeIf(row -> row.indexOf(".") < 0);
        }
        return rows.stream()
                .map(String::valueOf)
                .takeWhile(row -> !row.matches("\\.*"))
                .toList();
    }

    /** The same set-up with each seven of the queue in another order that builds it, or this if none is found. */
    public Drill redealt(Rules rules, Turns turns, boolean withHold, long seed) {
        MatchSetup setup = setup(rules);
        Walkthrough usual = new Walkthrough(setup, turns, solution);
        Random random = new Random(seed);
        for (int start = 0; start < FRESH_DEALS && usual.fault() == null; start++) {
            Redeal redeal = new Redeal(setup, turns, usual, withHold && scenario.allowsHold(), random);
            if (redeal.dealFrom(new Playfield(rules.width(), setup.scenario().terrain()))
                    && !redeal.queue.equals(queueOf(scenario))) {
                return new Drill(
                        name,
                        hint,
                        width,
                        scenarioOf(scenario.terrain(), redeal.queue, goals()),
                        redeal.solution,
                        clearedHeight);
            }
        }
        return this;
    }

    /** Left and right swapped, and so S for Z and J for L. Kicks are not all symmetric, so it may not be solvable. */
    public Drill mirrored() {
        List<Piece> queue =
                queueOf(scenario).stream().map(PlacedPiece::mirrored).toList();
        List<Goal> goals = goals().stream()
                .map(goal -> goal.isBuilding() ? Goal.building(mirrored(goal.shape())) : goal)
                .toList();
        return new Drill(
                name,
                hint,
                width,
                scenarioOf(mirrored(scenario.terrain()), queue, goals),
                solution.stream().map(placed -> placed.mirrored(width)).toList(),
                clearedHeight);
    }

    private int[] mirrored(int[] rows) {
        return Arrays.stream(rows)
                .map(row -> Integer.reverse(row) >>> (Integer.SIZE - width))
                .toArray();
    }

    public static List<Piece> queueOf(Scenario scenario) {
        return IntStream.range(0, scenario.pieceCount())
                .mapToObj(scenario::piece)
                .toList();
    }

    List<Goal> goals() {
        return IntStream.range(0, scenario.goalCount()).mapToObj(scenario::goal).toList();
    }

    private Scenario scenarioOf(int[] terrain, List<Piece> queue, List<Goal> goals) {
        Scenario changed = new Scenario(terrain, queue.toArray(new Piece[0]), goals.toArray(new Goal[0]));
        return scenario.allowsHold() ? changed.withHold() : changed;
    }

    /** The board's rows, and any above them that the largest clear or the solution needs. Spare columns need every clear's. */
    private int rowsInPlay(int fieldWidth) {
        int rows = Math.max(fieldWidth > width ? Math.max(1, clearedHeight) : 1, scenario.terrain().length);
        for (int index = 0; index < scenario.goalCount(); index++) {
            rows = Math.max(rows, scenario.goal(index).lines());
        }
        for (PlacedPiece placed : solution) {
            for (int cell = 0; cell < Piece.CELLS; cell++) {
                rows = Math.max(rows, placed.cellY(cell) + 1);
            }
        }
        return rows;
    }
}
