package dev.wallkick.firmware.engine;

/** The offsets that a turn tries, in order, with y pointing up. O always turns in place. */
public final class KickTable {
    public static final int TURNS = 8;
    public static final int MAX_KICKS = 16;
    public static final int MAX_OFFSET = 8;

    private static final int[] IN_PLACE = {0, 0};

    /** The Super Rotation System. */
    public static final KickTable SRS = new KickTable(
            new int[][] {
                {0, 0, -1, 0, -1, +1, 0, -2, -1, -2}, // 0 to R
                {0, 0, +1, 0, +1, +1, 0, -2, +1, -2}, // 0 to L
                {0, 0, +1, 0, +1, -1, 0, +2, +1, +2}, // R to 2
                {0, 0, +1, 0, +1, -1, 0, +2, +1, +2}, // R to 0
                {0, 0, +1, 0, +1, +1, 0, -2, +1, -2}, // 2 to L
                {0, 0, -1, 0, -1, +1, 0, -2, -1, -2}, // 2 to R
                {0, 0, -1, 0, -1, -1, 0, +2, -1, +2}, // L to 0
                {0, 0, -1, 0, -1, -1, 0, +2, -1, +2}, // L to 2
            },
            new int[][] {
                {0, 0, -2, 0, +1, 0, -2, -1, +1, +2}, // 0 to R
                {0, 0, -1, 0, +2, 0, -1, +2, +2, -1}, // 0 to L
                {0, 0, -1, 0, +2, 0, -1, +2, +2, -1}, // R to 2
                {0, 0, +2, 0, -1, 0, +2, +1, -1, -2}, // R to 0
                {0, 0, +2, 0, -1, 0, +2, +1, -1, -2}, // 2 to L
                {0, 0, +1, 0, -2, 0, +1, -2, -2, +1}, // 2 to R
                {0, 0, +1, 0, -2, 0, +1, -2, -2, +1}, // L to 0
                {0, 0, -2, 0, +1, 0, -2, -1, +1, +2}, // L to 2
            });

    private final int[][] common;
    private final int[][] forI;

    /**
     * Each argument has a list for each {@link #turnIndex}, written flat as dx, dy, dx, dy.
     *
     * @param common the kicks of J, L, S, T and Z
     */
    public KickTable(int[][] common, int[][] forI) {
        this.common = checkedCopy(common);
        this.forI = checkedCopy(forI);
    }

    private static int[][] checkedCopy(int[][] lists) {
        int[][] copy = new int[Limits.within(lists.length, TURNS, TURNS, "the number of turns")][];
        for (int turn = 0; turn < TURNS; turn++) {
            copy[turn] = Limits.copyOf(lists[turn]);
            Limits.within(copy[turn].length / 2, 1, MAX_KICKS, "the number of kicks");
            Limits.within(copy[turn].length % 2, 0, 0, "the number of unpaired offsets");
            for (int offset : copy[turn]) {
                Limits.within(offset, -MAX_OFFSET, MAX_OFFSET, "a kick");
            }
        }
        return copy;
    }

    public static int turnIndex(int fromFacing, boolean clockwise) {
        return fromFacing * 2 + (clockwise ? 0 : 1);
    }

    public int count(Piece piece, int fromFacing, boolean clockwise) {
        return offsets(piece, fromFacing, clockwise).length / 2;
    }

    public int dx(Piece piece, int fromFacing, boolean clockwise, int kick) {
        return offsets(piece, fromFacing, clockwise)[kick * 2];
    }

    public int dy(Piece piece, int fromFacing, boolean clockwise, int kick) {
        return offsets(piece, fromFacing, clockwise)[kick * 2 + 1];
    }

    private int[] offsets(Piece piece, int fromFacing, boolean clockwise) {
        if (piece == Piece.O) {
            return IN_PLACE;
        }
        return (piece == Piece.I ? forI : common)[turnIndex(fromFacing, clockwise)];
    }
}
