package dev.wallkick.firmware.engine.field;

/** The locked cells. Everything outside the field counts as filled. */
public final class Playfield {
    public static final int ROWS = 40;
    public static final int MIN_WIDTH = 4;
    public static final int MAX_WIDTH = 16;

    /** What {@link #cell} gives for an empty cell. A piece's cell gives {@link Piece#index}. */
    public static final int EMPTY = -1;

    /** What {@link #cell} gives for garbage and for a scenario's terrain. */
    public static final int GARBAGE = Piece.COUNT;

    // Filled cells pad the rows on every side, so that a piece's whole box can be tested with no bounds checks.
    private static final int PAD = Piece.CELLS;
    private static final int FULL_ROW = -1;
    private static final int KIND_BITS = 4;
    private static final int KIND_MASK = (1 << KIND_BITS) - 1;

    private final int width;
    private final int columnMask;
    private final int emptyRow;
    private final int[] rows = new int[PAD + ROWS + PAD];
    private final long[] kinds = new long[ROWS];
    private final long[] kindsBeforeClear = new long[ROWS];
    private int stackHeight;

    /** Starts with terrain: rows from the floor up, with bit x set for a filled cell. */
    public Playfield(int width, int[] terrain) {
        this.width = Limits.within(width, MIN_WIDTH, MAX_WIDTH, "width");
        this.columnMask = (1 << width) - 1;
        this.emptyRow = ~(columnMask << PAD);
        for (int index = 0; index < rows.length; index++) {
            rows[index] = index >= PAD && index < PAD + ROWS ? emptyRow : FULL_ROW;
        }
        checkTerrain(width, terrain);
        for (int y = 0; y < terrain.length; y++) {
            fillWithGarbage(y, terrain[y]);
        }
    }

    /** Throws IllegalArgumentException if the terrain is too tall or too wide, or has a full row. */
    public static void checkTerrain(int width, int[] terrain) {
        Limits.within(terrain.length, 0, ROWS, "the terrain's height");
        for (int row : terrain) {
            Limits.within(row, 0, (1 << width) - 2, "a row of terrain");
        }
    }

    public int width() {
        return width;
    }

    /** The number of rows up to and including the highest filled cell. */
    public int stackHeight() {
        return stackHeight;
    }

    /** Has bit x set for each filled cell of a row from 0 to 39. */
    public int row(int y) {
        return rows[PAD + y] >>> PAD & columnMask;
    }

    /** The stack in the form that the constructor takes. */
    public int[] terrain() {
        int[] terrain = new int[stackHeight];
        for (int y = 0; y < stackHeight; y++) {
            terrain[y] = row(y);
        }
        return terrain;
    }

    public boolean isFilled(int x, int y) {
        return x < 0 || x >= width || y < 0 || y >= ROWS || (rows[PAD + y] >>> (PAD + x) & 1) != 0;
    }

    /** What fills a cell inside the field: {@link #EMPTY}, {@link #GARBAGE} or a piece's index. */
    public int cell(int x, int y) {
        return kindAt(kinds[y], x);
    }

    /** Like {@link #cell}, but as the field stood just before its latest clear, with the full rows still in it. */
    public int cellBeforeClear(int x, int y) {
        return kindAt(kindsBeforeClear[y], x);
    }

    private static int kindAt(long rowOfKinds, int x) {
        return ((int) (rowOfKinds >>> (x * KIND_BITS)) & KIND_MASK) - 1;
    }

    /** Whether a piece whose box is at (x, y) covers only empty cells. */
    public boolean fits(Piece piece, int facing, int x, int y) {
        if (x < -PAD || x > width || y < -PAD || y > ROWS) {
            return false;
        }
        int column = PAD + x;
        int row = PAD + y;
        int box = (rows[row] >>> column & 0xF)
                | (rows[row + 1] >>> column & 0xF) << 4
                | (rows[row + 2] >>> column & 0xF) << 8
                | (rows[row + 3] >>> column & 0xF) << 12;
        return (box & piece.shape(facing)) == 0;
    }

    /** How many rows a piece that fits at (x, y) can fall. */
    public int dropRoom(Piece piece, int facing, int x, int y) {
        int landing = Math.min(y, stackHeight);
        while (fits(piece, facing, x, landing - 1)) {
            landing--;
        }
        return y - landing;
    }

    public void put(Piece piece, int facing, int x, int y) {
        for (int cell = 0; cell < Piece.CELLS; cell++) {
            fill(x + piece.cellX(facing, cell), y + piece.cellY(facing, cell), piece.index());
        }
    }

    private void fill(int x, int y, int kind) {
        rows[PAD + y] |= 1 << (PAD + x);
        kinds[y] |= (kind + 1L) << (x * KIND_BITS);
        stackHeight = Math.max(stackHeight, y + 1);
    }

    private void fillWithGarbage(int y, int cells) {
        rows[PAD + y] = emptyRow;
        kinds[y] = 0;
        for (int x = 0; x < width; x++) {
            if ((cells >>> x & 1) != 0) {
                fill(x, y, GARBAGE);
            }
        }
    }

    /** Removes full rows. Returns them as a mask, bit 0 for the floor. */
    public long clearFullRows() {
        long cleared = 0;
        for (int y = 0; y < stackHeight; y++) {
            if (rows[PAD + y] == FULL_ROW) {
                cleared |= 1L << y;
            }
        }
        if (cleared != 0) {
            System.arraycopy(kinds, 0, kindsBeforeClear, 0, ROWS);
            collapse();
        }
        return cleared;
    }

    private void collapse() {
        int oldHeight = stackHeight;
        int kept = 0;
        stackHeight = 0;
        for (int y = 0; y < oldHeight; y++) {
            int row = rows[PAD + y];
            rows[PAD + y] = emptyRow;
            kinds[y] = 0;
            if (row != FULL_ROW) {
                rows[PAD + kept] = row;
                kinds[kept++] = kindsBeforeClear[y];
                if (row != emptyRow) {
                    stackHeight = kept;
                }
            }
        }
    }

    /** Pushes a row of garbage in from below. Returns false, changing nothing, if a cell would leave the top. */
    public boolean raise(int hole) {
        if (stackHeight == ROWS) {
            return false;
        }
        System.arraycopy(rows, PAD, rows, PAD + 1, stackHeight);
        System.arraycopy(kinds, 0, kinds, 1, stackHeight);
        stackHeight++;
        fillWithGarbage(0, columnMask & ~(1 << hole));
        return true;
    }

    /** Takes which cells are filled, but not their kinds, from a field of the same width. */
    void copyOutlineFrom(Playfield other) {
        System.arraycopy(other.rows, 0, rows, 0, rows.length);
    }

    public void copyFrom(Playfield other) {
        copyOutlineFrom(other);
        System.arraycopy(other.kinds, 0, kinds, 0, ROWS);
        System.arraycopy(other.kindsBeforeClear, 0, kindsBeforeClear, 0, ROWS);
        stackHeight = other.stackHeight;
    }

    public long mixInto(long hash) {
        for (long rowOfKinds : kinds) {
            hash = SeededRandom.mix(hash, rowOfKinds);
        }
        return hash;
    }
}
