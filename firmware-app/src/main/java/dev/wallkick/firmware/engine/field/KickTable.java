package dev.wallkick.firmware.engine.field;

/** The offsets that a turn tries, in order, with y pointing up. O always turns in place. */
public final class KickTable {
    /** The quarter turns: two from each facing. */
    public static final int TURNS = 8;

    public static final int MAX_KICKS = 16;
    public static final int MAX_OFFSET = 8;

    private static final int[] IN_PLACE = {0, 0};
    private static final int[] NO_TURN = {};

    private static final int[][] COMMON = {
        {0, 0, -1, 0, -1, +1, 0, -2, -1, -2}, // 0 to R
        {0, 0, +1, 0, +1, +1, 0, -2, +1, -2}, // 0 to L
        {0, 0, +1, 0, +1, -1, 0, +2, +1, +2}, // R to 2
        {0, 0, +1, 0, +1, -1, 0, +2, +1, +2}, // R to 0
        {0, 0, +1, 0, +1, +1, 0, -2, +1, -2}, // 2 to L
        {0, 0, -1, 0, -1, +1, 0, -2, -1, -2}, // 2 to R
        {0, 0, -1, 0, -1, -1, 0, +2, -1, +2}, // L to 0
        {0, 0, -1, 0, -1, -1, 0, +2, -1, +2}, // L to 2
    };

    private static final int[][] COMMON_HALF = {
        {0, 0, 0, +1, +1, +1, -1, +1, +1, 0, -1, 0}, // 0 to 2
        {0, 0, +1, 0, +1, +2, +1, +1, 0, +2, 0, +1}, // R to L
        {0, 0, 0, -1, -1, -1, +1, -1, -1, 0, +1, 0}, // 2 to 0
        {0, 0, -1, 0, -1, +2, -1, +1, 0, +2, 0, +1}, // L to R
    };

    private static final int[][] I_HALF = {{0, 0, 0, +1}, {0, 0, +1, 0}, {0, 0, 0, -1}, {0, 0, -1, 0}};

    /** The Super Rotation System, with the half turns of {@link #SRS_PLUS}. */
    public static final KickTable SRS = new KickTable(COMMON, new int[][] {
        {0, 0, -2, 0, +1, 0, -2, -1, +1, +2}, // 0 to R
        {0, 0, -1, 0, +2, 0, -1, +2, +2, -1}, // 0 to L
        {0, 0, -1, 0, +2, 0, -1, +2, +2, -1}, // R to 2
        {0, 0, +2, 0, -1, 0, +2, +1, -1, -2}, // R to 0
        {0, 0, +2, 0, -1, 0, +2, +1, -1, -2}, // 2 to L
        {0, 0, +1, 0, -2, 0, +1, -2, -2, +1}, // 2 to R
        {0, 0, +1, 0, -2, 0, +1, -2, -2, +1}, // L to 0
        {0, 0, -2, 0, +1, 0, -2, -1, +1, +2}, // L to 2
    });

    /** SRS, but I kicks alike to the left and to the right, and no turn from R or L makes a mini T-spin full. */
    public static final KickTable SRS_PLUS = new KickTable(COMMON, new int[][] {
                {0, 0, +1, 0, -2, 0, -2, -1, +1, +2}, // 0 to R
                {0, 0, -1, 0, +2, 0, +2, -1, -1, +2}, // 0 to L
                {0, 0, -1, 0, +2, 0, -1, +2, +2, -1}, // R to 2
                {0, 0, -1, 0, +2, 0, -1, -2, +2, +1}, // R to 0
                {0, 0, +2, 0, -1, 0, +2, +1, -1, -2}, // 2 to L
                {0, 0, -2, 0, +1, 0, -2, +1, +1, -2}, // 2 to R
                {0, 0, +1, 0, -2, 0, +1, -2, -2, +1}, // L to 0
                {0, 0, +1, 0, -2, 0, +1, +2, -2, -1}, // L to 2
            })
            .withExceptions(false, true);

    public static final KickTable NONE = new KickTable(repeat(IN_PLACE, TURNS), repeat(IN_PLACE, TURNS))
            .withHalfTurns(repeat(NO_TURN, Facing.COUNT), repeat(NO_TURN, Facing.COUNT));

    public static final KickTable ARCADE = new KickTable(repeat(new int[] {0, 0, +1, 0, -1, 0}, TURNS), NONE.forI)
            .withHalfTurns(NONE.commonHalf, NONE.halfForI)
            .withExceptions(true, false);

    private final int[][] common;
    private final int[][] forI;
    private final int[][] commonHalf;
    private final int[][] halfForI;
    private final boolean centreColumnRule;
    private final boolean upgradesOnlyFromFlat;

    /**
     * Each argument has a list for each {@link #turnIndex}, written flat as dx, dy, dx, dy. Half turns get the kicks of
     * {@link #SRS_PLUS}, or none for pieces whose quarter turns have none.
     *
     * @param common the kicks of J, L, S, T and Z
     */
    public KickTable(int[][] common, int[][] forI) {
        this(common, forI, halfTurnsFor(common, COMMON_HALF), halfTurnsFor(forI, I_HALF), false, false);
    }

    private KickTable(
            int[][] common,
            int[][] forI,
            int[][] commonHalf,
            int[][] halfForI,
            boolean centreColumnRule,
            boolean upgradesOnlyFromFlat) {
        this.common = checkedCopy(common, TURNS, 1);
        this.forI = checkedCopy(forI, TURNS, 1);
        this.commonHalf = checkedCopy(commonHalf, Facing.COUNT, 0);
        this.halfForI = checkedCopy(halfForI, Facing.COUNT, 0);
        this.centreColumnRule = centreColumnRule;
        this.upgradesOnlyFromFlat = upgradesOnlyFromFlat;
    }

    /** Each argument has a list for each facing that a half turn starts from. An empty list forbids the turn. */
    public KickTable withHalfTurns(int[][] commonHalf, int[][] halfForI) {
        return new KickTable(common, forI, commonHalf, halfForI, centreColumnRule, upgradesOnlyFromFlat);
    }

    /** See {@link #hasCentreColumnRule} and {@link #upgradesOnlyFromFlat}. */
    public KickTable withExceptions(boolean centreColumnRule, boolean upgradesOnlyFromFlat) {
        return new KickTable(common, forI, commonHalf, halfForI, centreColumnRule, upgradesOnlyFromFlat);
    }

    private static int[][] repeat(int[] list, int times) {
        int[][] lists = new int[times][];
        for (int turn = 0; turn < times; turn++) {
            lists[turn] = list;
        }
        return lists;
    }

    private static int[][] halfTurnsFor(int[][] quarterTurns, int[][] usual) {
        for (int[] list : quarterTurns) {
            for (int offset : list) {
                if (offset != 0) {
                    return usual;
                }
            }
        }
        return repeat(IN_PLACE, Facing.COUNT);
    }

    private static int[][] checkedCopy(int[][] lists, int turns, int fewestKicks) {
        int[][] copy = new int[Limits.within(lists.length, turns, turns, "the number of turns")][];
        for (int turn = 0; turn < turns; turn++) {
            copy[turn] = Limits.copyOf(lists[turn]);
            Limits.within(copy[turn].length / 2, fewestKicks, MAX_KICKS, "the number of kicks");
            Limits.within(copy[turn].length % 2, 0, 0, "the number of unpaired offsets");
            for (int offset : copy[turn]) {
                Limits.within(offset, -MAX_OFFSET, MAX_OFFSET, "a kick");
            }
        }
        return copy;
    }

    public static int turnIndex(int fromFacing, int quarters) {
        return fromFacing * 2 + (quarters == Facing.CLOCKWISE ? 0 : 1);
    }

    /** Whether a turn may not kick when the first blocked cell, read like a page, is in the box's middle column. */
    public boolean hasCentreColumnRule() {
        return centreColumnRule;
    }

    /** Whether {@link Spin#UPGRADING_KICK} works only on a T that turns from facing 0 or 2. */
    public boolean upgradesOnlyFromFlat() {
        return upgradesOnlyFromFlat;
    }

    /** Whether that kick makes any T-spin a full one. No half turn does. */
    public boolean upgradesSpin(int fromFacing, int quarters, int kick) {
        boolean flat = fromFacing == Facing.SPAWN || fromFacing == Facing.REVERSE;
        return kick == Spin.UPGRADING_KICK && quarters != Facing.HALF_TURN && (flat || !upgradesOnlyFromFlat);
    }

    /** The kicks of a turn by 1, 2 or 3 quarters, clockwise. With none there is no such turn. */
    public int count(Piece piece, int fromFacing, int quarters) {
        return offsets(piece, fromFacing, quarters).length / 2;
    }

    public int dx(Piece piece, int fromFacing, int quarters, int kick) {
        return offsets(piece, fromFacing, quarters)[kick * 2];
    }

    public int dy(Piece piece, int fromFacing, int quarters, int kick) {
        return offsets(piece, fromFacing, quarters)[kick * 2 + 1];
    }

    /** A copy of all of a turn's kicks, flat as dx, dy, dx, dy. */
    public int[] kicks(Piece piece, int fromFacing, int quarters) {
        return Limits.copyOf(offsets(piece, fromFacing, quarters));
    }

    /** The array is shared. */
    int[] offsets(Piece piece, int fromFacing, int quarters) {
        boolean isI = piece.index() == Piece.I.index();
        int[] offsets = quarters == Facing.HALF_TURN
                ? (isI ? halfForI : commonHalf)[fromFacing]
                : (isI ? forI : common)[turnIndex(fromFacing, quarters)];
        return piece == Piece.O && offsets.length > 0 ? IN_PLACE : offsets;
    }
}
