package dev.wallkick.firmware.play;

import dev.wallkick.firmware.engine.field.Facing;
import dev.wallkick.firmware.engine.field.Piece;
import dev.wallkick.firmware.engine.field.Playfield;
import java.util.Objects;
import java.util.stream.IntStream;

/**
 * Where a piece comes to rest.
 *
 * @param facing a {@link Facing}
 * @param left the column of its leftmost cell, from 0
 * @param bottom the row of its lowest cell, from 0 at the floor
 */
public record PlacedPiece(Piece piece, int facing, int left, int bottom) {
    /** The field column of a cell, numbered 0 to 3. */
    public int cellX(int cell) {
        return boxX() + piece.cellX(facing, cell);
    }

    public int cellY(int cell) {
        return boxY() + piece.cellY(facing, cell);
    }

    private int boxX() {
        int least = Piece.CELLS;
        for (int cell = 0; cell < Piece.CELLS; cell++) {
            least = Math.min(least, piece.cellX(facing, cell));
        }
        return left - least;
    }

    private int boxY() {
        return bottom - piece.bottom(facing);
    }

    public boolean overlaps(Playfield field) {
        return !field.fits(piece, facing, boxX(), boxY());
    }

    public boolean restsOn(Playfield field) {
        return !field.fits(piece, facing, boxX(), boxY() - 1);
    }

    /** Returns the number of rows that it clears. */
    public int lockInto(Playfield field) {
        field.put(piece, facing, boxX(), boxY());
        return Long.bitCount(field.clearFullRows());
    }

    public boolean isInside(int width, int height) {
        for (int cell = 0; cell < Piece.CELLS; cell++) {
            if (cellX(cell) >= width || cellY(cell) >= height) {
                return false;
            }
        }
        return left >= 0 && bottom >= 0;
    }

    /** What a mirror would show on a field of that width. */
    public PlacedPiece mirrored(int width) {
        int right = IntStream.range(0, Piece.CELLS).map(this::cellX).max().orElseThrow();
        return new PlacedPiece(mirrored(piece), (Facing.COUNT - facing) % Facing.COUNT, width - 1 - right, bottom);
    }

    public static Piece mirrored(Piece piece) {
        return Objects.requireNonNull(Piece.ofLetter("IOTZSLJ".charAt(piece.index())));
    }

    /** As a drill file has it, such as {@code T 2 1 0}. */
    @Override
    public String toString() {
        return piece + " " + Facing.letter(facing) + " " + left + " " + bottom;
    }
}
