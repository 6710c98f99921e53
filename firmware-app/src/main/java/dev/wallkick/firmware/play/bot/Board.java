package dev.wallkick.firmware.play.bot;

import dev.wallkick.firmware.engine.field.Piece;
import dev.wallkick.firmware.engine.field.Playfield;
import java.util.Arrays;

/**
 * A field as one long for each column. Bit 0 is the top row and the bits past the bottom row are a solid floor, so that
 * a piece falls the way that a carry runs in an addition.
 */
final class Board {
    static final long FLOOR = -1L << Playfield.ROWS;

    private static final int TOP_ROW = Playfield.ROWS - 1;

    private final long[] columns;

    Board(int width) {
        columns = new long[width];
        Arrays.fill(columns, FLOOR);
    }

    /** The bit of a row. */
    static long bit(int y) {
        return 1L << (TOP_ROW - y);
    }

    /** The highest row of those in the mask. */
    static int topRow(long rows) {
        return TOP_ROW - lowestBit(rows);
    }

    /** The launcher's quick compiler makes branches of numberOfTrailingZeros, but a few instructions of this. */
    static int lowestBit(long bits) {
        return Math.getExponent((double) (bits & -bits));
    }

    void load(Playfield field) {
        Arrays.fill(columns, FLOOR);
        for (int y = 0; y < field.stackHeight(); y++) {
            for (int cells = field.row(y); cells != 0; cells &= cells - 1) {
                columns[Integer.numberOfTrailingZeros(cells)] |= bit(y);
            }
        }
    }

    void copyFrom(Board other) {
        System.arraycopy(other.columns, 0, columns, 0, columns.length);
    }

    int width() {
        return columns.length;
    }

    long column(int x) {
        return columns[x];
    }

    int height(int x) {
        return topRow(columns[x]) + 1;
    }

    int stackHeight() {
        long anyColumn = 0;
        for (long column : columns) {
            anyColumn |= column;
        }
        return topRow(anyColumn) + 1;
    }

    /** Everything outside the field counts as filled. */
    boolean isFilled(int x, int y) {
        return x < 0 || x >= columns.length || y > TOP_ROW || (columns[x] & bit(y)) != 0;
    }

    /** Locks a piece and removes the rows that it fills. Returns how many those were. */
    int lock(PieceGeometry shape, int pose) {
        int[] cellX = shape.cellXs(Pose.facing(pose));
        int[] cellY = shape.cellYs(Pose.facing(pose));
        int x = Pose.x(pose);
        long bottom = bit(Pose.y(pose));
        for (int cell = 0; cell < Piece.CELLS; cell++) {
            columns[x + cellX[cell]] |= bottom >>> cellY[cell];
        }
        long fullRows = ~FLOOR;
        for (long column : columns) {
            fullRows &= column;
        }
        int lines = 0;
        for (; fullRows != 0; fullRows &= fullRows - 1) {
            remove(Long.lowestOneBit(fullRows));
            lines++;
        }
        return lines;
    }

    private void remove(long row) {
        long above = row - 1;
        for (int x = 0; x < columns.length; x++) {
            columns[x] = (columns[x] & ~(above | row)) | (columns[x] & above) << 1;
        }
    }
}
