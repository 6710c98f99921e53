package dev.wallkick.sim.inspect;

import dev.wallkick.firmware.engine.Scenario;
import dev.wallkick.firmware.engine.field.KickTable;
import dev.wallkick.firmware.engine.field.Piece;
import dev.wallkick.firmware.play.PlacedPiece;
import dev.wallkick.firmware.play.bot.Turns;
import dev.wallkick.firmware.play.drill.Drill;
import dev.wallkick.firmware.play.drill.DrillFormat;
import dev.wallkick.firmware.play.drill.SearchAllowance;
import dev.wallkick.firmware.text.BadInputException;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * A drill as it stands in the board editor. It is checked by the reader of drill files, so that both take the same.
 *
 * @param name blank for that of the file in which it is saved
 * @param goal in the words of a drill file. Blank means the solution's goals, or with no solution free play.
 * @param solution placements in the words of a drill file, or blank
 * @param pages the fumen's page that each placement came from, or empty
 */
public record DrillDraft(
        String name, String queue, String goal, FilledCells board, boolean hold, String solution, List<Integer> pages) {
    private static final String FILE_NAME = "editor";
    private static final Pattern PLACEMENT = Pattern.compile("(?m)^solution: piece (\\d+), (.)[^,]*,");

    public DrillDraft {
        pages = List.copyOf(pages);
    }

    /** Pieces as the queue has them. */
    public static String spelt(List<Piece> pieces) {
        return pieces.stream().map(Piece::toString).collect(Collectors.joining(" "));
    }

    /** Like {@link #toPlay()}, but a solution that is given must work with those kicks and buttons. */
    public Drill toPlay(KickTable kicks, boolean halfTurns) throws BadInputException {
        return solution.isBlank() ? toPlay() : solved(kicks, halfTurns);
    }

    /** The drill to try out, which need not have a solution. */
    public Drill toPlay() throws BadInputException {
        boolean freePlay = isFreePlay();
        Drill drill;
        try {
            drill = DrillFormat.parse(FILE_NAME, text(freePlay ? "clear" : goal));
        } catch (BadInputException refusal) {
            throw withoutLines(refusal);
        }
        if (!freePlay) {
            return drill;
        }
        Piece[] pieces = Drill.queueOf(drill.scenario()).toArray(Piece[]::new);
        Scenario noGoals = new Scenario(drill.scenario().terrain(), pieces);
        return new Drill(drill.name(), drill.hint(), drill.width(), noGoals, List.of());
    }

    /** The text of the drill's file. A cabinet skips a drill that cannot be solved, so this searches first. */
    public String toFile(KickTable kicks, boolean halfTurns) throws BadInputException {
        if (isFreePlay()) {
            throw new BadInputException("A drill needs a goal. Choose or type one.");
        }
        String text = DrillFormat.write(solved(kicks, halfTurns));
        return name.isBlank() ? text.replaceFirst("(?m)^name: .*\n", "") : text;
    }

    /** Where the solution's pieces go, as far as its first clear, after which rows move. Empty if it cannot be read. */
    public Map<Cell, Piece> preview() {
        List<PlacedPiece> placements;
        try {
            placements = toPlay().solution();
        } catch (BadInputException unfinished) {
            return Map.of();
        }
        Map<Cell, Piece> cells = new HashMap<>();
        for (PlacedPiece placed : placements) {
            IntStream.range(0, Piece.CELLS)
                    .forEach(cell -> cells.put(new Cell(placed.cellX(cell), placed.cellY(cell)), placed.piece()));
            if (cells.keySet().stream().anyMatch(cell -> isFull(cell.y(), cells.keySet()))) {
                break;
            }
        }
        return cells;
    }

    private boolean isFull(int y, Set<Cell> added) {
        return board.row(y).stream().allMatch(cell -> board.isFilled(cell) || added.contains(cell));
    }

    private boolean isFreePlay() {
        return goal.isBlank() && solution.isBlank();
    }

    private Drill solved(KickTable kicks, boolean halfTurns) throws BadInputException {
        try {
            return DrillFormat.parseSolvable(
                    FILE_NAME, text(goal), kicks, Turns.of(true, halfTurns), new SearchAllowance());
        } catch (BadInputException refusal) {
            throw withoutLines(refusal);
        }
    }

    private String text(String goalWords) {
        StringBuilder text = new StringBuilder("name: " + name + "\nqueue: " + queue + "\nhold: "
                + (hold ? "yes" : "no") + "\ngoal: " + goalWords + "\nsolution: " + solution + "\nboard:\n");
        for (int y = Math.max(0, board.height() - 1); y >= 0; y--) {
            board.row(y).forEach(cell -> text.append(board.isFilled(cell) ? 'X' : '.'));
            text.append('\n');
        }
        return text.toString();
    }

    /** The editor has fields, not lines, and a pasted placement is known by its page. */
    private BadInputException withoutLines(BadInputException refusal) {
        String message = refusal.getMessage()
                .lines()
                .map(line -> line.replaceFirst("^" + FILE_NAME + "(:\\d+)?: ", ""))
                .distinct()
                .collect(Collectors.joining("\n"));
        return new BadInputException(
                pages.isEmpty() ? message : PLACEMENT.matcher(message).replaceAll(this::byPage));
    }

    private String byPage(MatchResult placement) {
        return "solution: the $2 of page " + pages.get(Integer.parseInt(placement.group(1)) - 1);
    }
}
