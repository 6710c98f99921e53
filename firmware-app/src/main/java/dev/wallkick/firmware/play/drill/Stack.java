package dev.wallkick.firmware.play.drill;

import dev.wallkick.firmware.engine.field.Piece;
import dev.wallkick.firmware.play.PlacedPiece;
import java.util.Arrays;

/** The filled cells of a field, on which a solution is followed without a game. Placing a piece gives a new stack. */
final class Stack {
    private final int width;
    private final int[] rows;
    private final int linesCleared;

    Stack(int width, int[] terrain) {
        this(width, terrain, 0);
    }

    private Stack(int width, int[] terrain, int linesCleared) {
        int height = terrain.length;
        while (height > 0 && terrain[height - 1] == 0) {
            height--;
        }
        this.width = width;
        this.rows = Arrays.copyOf(terrain, height);
        this.linesCleared = linesCleared;
    }

    /** From the floor up, with bit x set for a filled cell. The array is shared. */
    int[] rows() {
        return rows;
    }

    /** By the piece that was placed last. */
    int linesCleared() {
        return linesCleared;
    }

    boolean isEmpty() {
        return rows.length == 0;
    }

    boolean overlaps(PlacedPiece piece) {
        return anyFilled(piece, 0);
    }

    boolean supports(PlacedPiece piece) {
        return anyFilled(piece, 1);
    }

    private boolean anyFilled(PlacedPiece piece, int rowsLower) {
        for (int cell = 0; cell < Piece.CELLS; cell++) {
            int y = piece.cellY(cell) - rowsLower;
            if (y < 0 || (y < rows.length && (rows[y] >> piece.cellX(cell) & 1) != 0)) {
                return true;
            }
        }
        return false;
    }

    Stack with(PlacedPiece piece) {
        int[] filled = Arrays.copyOf(rows, Math.max(rows.length, piece.bottom() + Piece.CELLS));
        for (int cell = 0; cell < Piece.CELLS; cell++) {
            filled[piece.cellY(cell)] |= 1 << piece.cellX(cell);
        }
        int[] kept =
                Arrays.stream(filled).filter(row -> row != (1 << width) - 1).toArray();
        return new Stack(width, kept, filled.length - kept.length);
    }
}
