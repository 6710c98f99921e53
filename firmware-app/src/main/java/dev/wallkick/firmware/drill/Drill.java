package dev.wallkick.firmware.drill;

import dev.wallkick.firmware.engine.Goal;
import dev.wallkick.firmware.engine.MatchSetup;
import dev.wallkick.firmware.engine.Piece;
import dev.wallkick.firmware.engine.Rules;
import dev.wallkick.firmware.engine.Scenario;
import dev.wallkick.firmware.engine.mode.Modes;
import java.util.Arrays;

/**
 * A board, a fixed queue and goals to meet in order.
 *
 * @param hint what to do, or empty
 * @param width the board's columns, which is the narrowest field that it fits
 * @param scenario the drill on a field of that width
 */
public record Drill(String name, String hint, int width, Scenario scenario) {
    /** The rows that stay free above the board, so that a piece can be turned and steered. */
    static final int HEADROOM = 4;

    /** The lowest field that it fits. */
    public int height() {
        return rowsInPlay() + HEADROOM;
    }

    public boolean fits(Rules rules) {
        return rules.width() >= width && rules.height() >= height();
    }

    /** The match to play, at level 1, on a field that it {@link #fits}. Spare columns are filled on the right. */
    public MatchSetup setup(Rules rules) {
        if (!fits(rules)) {
            throw new IllegalArgumentException(name + " needs a field of " + width + "x" + height());
        }
        int[] terrain = Arrays.copyOf(scenario.terrain(), rowsInPlay());
        for (int y = 0; y < terrain.length; y++) {
            terrain[y] |= (1 << rules.width()) - (1 << width);
        }
        Piece[] queue = new Piece[scenario.pieceCount()];
        for (int index = 0; index < queue.length; index++) {
            queue[index] = scenario.piece(index);
        }
        Goal[] goals = new Goal[scenario.goalCount()];
        for (int index = 0; index < goals.length; index++) {
            goals[index] = scenario.goal(index);
        }
        return new MatchSetup(Modes.DRILL, rules.withStartLevel(1), 0, new Scenario(terrain, queue, goals));
    }

    /** The match on a field just as wide as the board, which is where a drill is proved solvable. */
    public MatchSetup setupAtOwnWidth(Rules rules) {
        return setup(rules.withField(width, rules.height(), rules.spawnDrop()));
    }

    /** The board's rows, and any above them that the largest clear needs. */
    private int rowsInPlay() {
        int rows = Math.max(1, scenario.terrain().length);
        for (int index = 0; index < scenario.goalCount(); index++) {
            rows = Math.max(rows, scenario.goal(index).lines());
        }
        return rows;
    }
}
