package dev.wallkick.firmware.play.bot;

import dev.wallkick.firmware.engine.field.Piece;
import dev.wallkick.firmware.engine.field.Playfield;
import java.util.Arrays;

/** Lists what the {@link Network} sees in a position, as numbers. Its weights fit this numbering and no other. */
final class Features {
    static final int WIDTH = 10;

    /** Each floor, which is an empty cell on a filled one: its headroom, and four cells up from there on each side. */
    private static final int FLOORS = 0;

    /** Each pair of neighbouring columns, and the step between them, up to five rows either way. */
    private static final int STEPS = FLOORS + 4 * 16 * 16;

    /** Each row: its height, its cells, and whether it has a hole. */
    private static final int ROWS = STEPS + (WIDTH - 1) * 11;

    /** Each floor between two cells, where a T could point: roof, shoulders, and the gaps in its row and the next. */
    private static final int NOTCHES = ROWS + 16 * WIDTH * 2;

    /** Each floor with a roof: how deep it lies, and for how many columns each side is open to the sky. */
    private static final int CAVES = NOTCHES + 2 * 4 * 4 * 4 * 6;

    private static final int HEIGHTS = CAVES + 8 * 3 * 3;

    /** In place of the height of a stack that is low enough to clear: that height and its pairs of cells. */
    private static final int LOW_STACKS = HEIGHTS + 21;

    private static final int LOW = 6;

    /** The spare piece, whether the bag has a T, and whether a back-to-back is ready. */
    private static final int SPARES = LOW_STACKS + LOW * 30;

    private static final int BAGS = SPARES + Piece.COUNT * 4;
    private static final int COMBOS = BAGS + Plan.FULL_BAG + 1;
    static final int COUNT = COMBOS + 5;

    /** At most every second cell is a floor, with three features; the rest are fewer than a fourth would be. */
    final int[] found = new int[WIDTH * Playfield.ROWS / 2 * 4];

    /** Column x is at x + 2, between walls that are two thick. */
    private final long[] columns = new long[WIDTH + 4];

    private final int[] cellsInRow = new int[Playfield.ROWS + 2];
    private int count;

    Features() {
        Arrays.fill(columns, -1);
    }

    /** Fills in {@link #found} and returns how many there are. */
    int find(Plan plan) {
        count = 0;
        findRows(plan.board);
        int previous = 0;
        for (int x = 0; x < WIDTH; x++) {
            long column = columns[x + 2];
            int height = Board.topRow(column) + 1;
            if (x > 0) {
                add(STEPS + (x - 1) * 11 + least(10, 5 - least(5, previous - height)));
            }
            previous = height;
            findFloor(x + 2, height, 0);
            for (long floors = -column & ~column & (column >> 1); floors != 0; floors &= floors - 1) {
                findCave(x + 2, Board.topRow(floors), height);
            }
        }
        int hasT = plan.bag >> Piece.T.index() & 1;
        add(SPARES + plan.spare.index() * 4 + hasT * 2 + (plan.backToBackReady ? 1 : 0));
        add(BAGS + plan.bag);
        add(COMBOS + least(plan.clears, 4));
        return count;
    }

    private void findRows(Board board) {
        // The cells of all rows are counted at once, with a long for each binary digit.
        long ones = 0;
        long twos = 0;
        long fours = 0;
        long eights = 0;
        long holes = 0;
        for (int x = 0; x < WIDTH; x++) {
            long column = board.column(x);
            columns[x + 2] = column;
            eights |= column & ones & twos & fours;
            fours ^= column & ones & twos;
            twos ^= column & ones;
            ones ^= column;
            holes |= -column & ~column;
        }
        int top = Board.topRow(ones | twos | fours | eights) + 1;
        int total = 0;
        for (int y = 0; y < top; y++) {
            int bit = Playfield.ROWS - 1 - y;
            int cells = (int)
                    ((ones >> bit & 1) | (twos >> bit & 1) << 1 | (fours >> bit & 1) << 2 | (eights >> bit & 1) << 3);
            cellsInRow[y] = cells;
            total += cells;
            add(ROWS + (least(y, 15) * WIDTH + cells) * 2 + (int) (holes >> bit & 1));
        }
        cellsInRow[top] = 0;
        cellsInRow[top + 1] = 0;
        add(top > 0 && top <= LOW ? LOW_STACKS + (top - 1) * 30 + total / 2 : HEIGHTS + least(top, 20));
    }

    /** The headroom is 0 under the open sky. */
    private void findFloor(int column, int y, int headroom) {
        int left = fourCells(columns[column - 1], y);
        int right = fourCells(columns[column + 1], y);
        add(FLOORS + (headroom * 16 + left) * 16 + right);
        if ((left & right & 8) != 0) {
            int shape = (least(headroom, 1) * 4 + (left >> 1 & 3)) * 4 + (right >> 1 & 3);
            int gaps = least(WIDTH - 1 - cellsInRow[y], 3) * 6 + least(WIDTH - 1 - cellsInRow[y + 1], 5);
            add(NOTCHES + shape * 4 * 6 + gaps);
        }
    }

    private void findCave(int column, int y, int height) {
        int above = fourCells(columns[column], y);
        findFloor(column, y, (above & 4) != 0 ? 1 : (above & 2) != 0 ? 2 : 3);
        add(CAVES + (least(height - y - 2, 7) * 3 + openColumns(column, y, -1)) * 3 + openColumns(column, y, 1));
    }

    private int openColumns(int column, int y, int side) {
        long fromHereUp = Board.bit(y - 1) - 1;
        return (columns[column + side] & fromHereUp) != 0 ? 0 : (columns[column + 2 * side] & fromHereUp) != 0 ? 1 : 2;
    }

    /** Row y is bit 3, and the rows above it are the bits below. */
    private static int fourCells(long column, int y) {
        return (int) (column << 4 >>> (Playfield.ROWS - y)) & 15;
    }

    /** Under the launcher's quick compiler Math.min is a branch, which a stack's outline makes hard to predict. */
    private static int least(int a, int b) {
        return b + ((a - b) & ((a - b) >> (Integer.SIZE - 1)));
    }

    private void add(int feature) {
        found[count++] = feature;
    }
}
