package dev.wallkick.sim.inspect;

import dev.wallkick.firmware.drill.Drill;
import dev.wallkick.firmware.drill.DrillFormat;
import dev.wallkick.firmware.engine.KickTable;
import dev.wallkick.firmware.engine.Piece;
import dev.wallkick.firmware.engine.Scenario;
import dev.wallkick.firmware.text.BadInputException;
import java.util.stream.IntStream;

/**
 * A drill as it stands in the board editor. It is checked by the reader of drill files, so that both take the same.
 *
 * @param goal in the words of a drill file, or blank for free play
 */
public record Draft(String name, String queue, String goal, Board board) {
    private static final String FILE_NAME = "editor";

    /** The drill to try out, which need not have a solution. */
    public Drill toPlay() throws BadInputException {
        boolean freePlay = goal.isBlank();
        Drill drill;
        try {
            drill = DrillFormat.parse(FILE_NAME, text(freePlay ? "clear" : goal));
        } catch (BadInputException refusal) {
            throw withoutLines(refusal);
        }
        if (!freePlay) {
            return drill;
        }
        Scenario scenario = drill.scenario();
        Piece[] pieces = IntStream.range(0, scenario.pieceCount())
                .mapToObj(scenario::piece)
                .toArray(Piece[]::new);
        return new Drill(drill.name(), drill.hint(), drill.width(), new Scenario(scenario.terrain(), pieces));
    }

    /** The text of the drill's file. A cabinet skips a drill that cannot be solved, so this searches first. */
    public String toFile(KickTable kicks) throws BadInputException {
        if (goal.isBlank()) {
            throw new BadInputException("A drill needs a goal. Choose or type one.");
        }
        try {
            return DrillFormat.write(DrillFormat.parseSolvable(FILE_NAME, text(goal), kicks));
        } catch (BadInputException refusal) {
            throw withoutLines(refusal);
        }
    }

    private String text(String goalWords) {
        StringBuilder text =
                new StringBuilder("name: " + name + "\nqueue: " + queue + "\ngoal: " + goalWords + "\nboard:\n");
        int top = board.stack().stream().mapToInt(Cell::y).max().orElse(0);
        for (int y = top; y >= 0; y--) {
            for (int x = 0; x < board.width(); x++) {
                text.append(board.isFilled(new Cell(x, y)) ? 'X' : '.');
            }
            text.append('\n');
        }
        return text.toString();
    }

    /** The editor has fields, not lines. */
    private static BadInputException withoutLines(BadInputException refusal) {
        return new BadInputException(refusal.getMessage().replaceAll("(?m)^" + FILE_NAME + "(:\\d+)?: ", ""));
    }
}
