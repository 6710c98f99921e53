package dev.wallkick.sim.inspect;

import dev.wallkick.firmware.engine.field.Facing;
import dev.wallkick.firmware.engine.field.KickTable;
import dev.wallkick.firmware.engine.field.Piece;
import dev.wallkick.firmware.engine.field.Placement;
import dev.wallkick.firmware.engine.field.Playfield;
import dev.wallkick.firmware.engine.field.Spin;
import dev.wallkick.firmware.engine.field.Turn;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One turn of a piece, told step by step. The winning kick and the spin are the engine's own verdicts.
 *
 * @param box the bottom left cell of the box in which the piece turned
 * @param quarters 1, 2 or 3, clockwise
 * @param corners the four cells diagonal to a T's centre after the turn; empty for other pieces and failed turns
 */
public record TurnStory(
        FilledCells board,
        Piece piece,
        int facing,
        Cell box,
        int quarters,
        List<Kick> kicks,
        List<Corner> corners,
        int spin) {

    /** A front corner lies beside the T's nub. */
    public record Corner(Cell cell, boolean front, boolean filled) {}

    static TurnStory of(Turn turn, int fieldWidth) {
        FilledCells board = FilledCells.of(fieldWidth, turn::wasFilled);
        Placement from = turn.from();
        int turned = Facing.turned(from.facing(), turn.quarters());
        List<Kick> kicks = new ArrayList<>();
        for (int number = 0; number < turn.kickCount(); number++) {
            int dx = turn.kickX(number);
            int dy = turn.kickY(number);
            List<Cell> cells = Cell.of(from.piece(), turned, from.x() + dx, from.y() + dy);
            List<Cell> blocked = cells.stream().filter(board::isFilled).toList();
            kicks.add(new Kick(number, dx, dy, outcome(turn, number), cells, blocked));
        }
        boolean hasCorners = from.piece() == Piece.T && turn.kick() != Turn.FAILED;
        return new TurnStory(
                board,
                from.piece(),
                from.facing(),
                new Cell(from.x(), from.y()),
                turn.quarters(),
                List.copyOf(kicks),
                hasCorners ? corners(board, turn.to()) : List.of(),
                turn.spin());
    }

    /** The turn into a T-spin triple, which needs every kick of the list. */
    public static TurnStory example() {
        int[] terrainFromFloor = {0b1111110111, 0b1111100111, 0b1111110111, 0b0000000111, 0b0000001111};
        int width = 10;
        Playfield field = new Playfield(width, terrainFromFloor);
        return of(Turn.of(field, KickTable.SRS, Piece.T, Facing.SPAWN, 3, 2, Facing.CLOCKWISE), width);
    }

    private static Kick.Outcome outcome(Turn turn, int number) {
        if (turn.isRefusedByCentreColumn() && number > 0) {
            return Kick.Outcome.FORBIDDEN;
        } else if (turn.kick() == Turn.FAILED || number < turn.kick()) {
            return Kick.Outcome.BLOCKED;
        }
        return number == turn.kick() ? Kick.Outcome.WON : Kick.Outcome.NOT_TRIED;
    }

    private static List<Corner> corners(FilledCells board, Placement turned) {
        List<Corner> corners = new ArrayList<>();
        for (int corner = 0; corner < Spin.CORNERS; corner++) {
            Cell cell = new Cell(turned.x() + Spin.cornerX(corner), turned.y() + Spin.cornerY(corner));
            corners.add(new Corner(cell, Spin.isFrontCorner(turned.facing(), corner), board.isFilled(cell)));
        }
        return List.copyOf(corners);
    }

    /** Where the piece lay before it turned. */
    public List<Cell> before() {
        return Cell.of(piece, facing, box.x(), box.y());
    }

    /** Null if every kick was blocked. */
    public @Nullable Kick winner() {
        return kicks.stream()
                .filter(kick -> kick.outcome() == Kick.Outcome.WON)
                .findFirst()
                .orElse(null);
    }

    public String headline() {
        int turned = Facing.turned(facing, quarters);
        return piece + (winner() == null ? " could not turn " : " turned ")
                + (quarters == Facing.HALF_TURN
                        ? "by half"
                        : quarters == Facing.CLOCKWISE ? "clockwise" : "anticlockwise")
                + ", from facing " + Facing.letter(facing) + " to " + Facing.letter(turned);
    }

    public String summary() {
        Kick winner = winner();
        if (kicks.stream().anyMatch(kick -> kick.outcome() == Kick.Outcome.FORBIDDEN)) {
            return "Read from the top left, the first blocked cell is in the centre column. That bars every kick.";
        } else if (kicks.size() == 1 && piece != Piece.O) {
            return "Under these rules this piece has no kicks: it turns in place or not at all.";
        }
        String rule = quarters == Facing.HALF_TURN
                ? "A half turn is one jump, with a list of kicks of its own, and takes the first that fits. "
                : "A turn tries a fixed list of offsets, its kicks, and takes the first that fits. ";
        if (winner == null) {
            return rule + "None did, so the piece stayed as it was.";
        }
        return rule
                + (winner.dx() == 0 && winner.dy() == 0
                        ? "It had room to turn in place."
                        : "It moved " + winner.offset() + ".");
    }

    public String spinVerdict() {
        return switch (spin) {
            case Spin.FULL -> "T-spin";
            case Spin.MINI -> "Mini T-spin";
            default -> "No T-spin";
        };
    }

    /** Why the turn earned that verdict. */
    public String spinReason() {
        if (piece.index() == Piece.T.index() && piece != Piece.T) {
            return "Only the modern rules score for spinning.";
        } else if (corners.isEmpty()) {
            return piece == Piece.T ? "Only a turn that succeeds can be a spin." : "Only a T scores for spinning.";
        }
        long filled = corners.stream().filter(Corner::filled).count();
        String count = filled + " of the 4 corners round the T's centre " + (filled == 1 ? "is" : "are") + " filled";
        if (spin == Spin.NONE) {
            return count + ", and a spin needs 3. Walls and floor count as filled.";
        }
        String proviso = " It counts if the T locks without moving again.";
        if (corners.stream().filter(Corner::front).allMatch(Corner::filled)) {
            return count + ", and both front ones (F, beside the nub) are among them." + proviso;
        }
        String oneInFront = count + ", but only one front one (F, beside the nub). ";
        return spin == Spin.MINI
                ? oneInFront + "That makes it a mini." + proviso
                : oneInFront + "That would be a mini, but kick " + Spin.UPGRADING_KICK
                        + " of this turn makes a full spin.";
    }
}
