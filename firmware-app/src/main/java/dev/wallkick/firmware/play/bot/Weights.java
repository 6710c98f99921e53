package dev.wallkick.firmware.play.bot;

/** What a {@link BoardEvaluator} values, in points for each unit of a feature. Each feature lists its weight in the four styles. */
enum Weights {
    /** Builds T-spins and quads. */
    ATTACK,
    /** Keeps the stack low and clean, for a race or a cramped field. */
    STEADY,
    /** Keeps the stack highest in the middle, so that a landed piece can slide to either side. */
    SLIDING,
    /** Sees only the surface, and likes to close a gap over: a beginner's mistake. */
    CARELESS;

    /** Each row of the tallest column. */
    final int height = byStyle(-15, -15, -15, -15);

    /** The square of the rows by which the stack and the waiting garbage pass half the field's height. */
    final int danger = byStyle(-25, -25, -25, -25);

    /** Each row of difference between neighbouring columns, the well aside. */
    final int bump = byStyle(-22, -22, -18, -22);

    /** The square of that difference. */
    final int cliff = byStyle(-5, -5, -5, -5);

    /** Each row past the first of a one-column dip other than the well. */
    final int pit = byStyle(-40, -50, -70, -50);

    /** Each row by which a column rises above its neighbour nearer the middle, where it would stop a landed piece. */
    final int wall = byStyle(0, 0, -35, 0);

    /** Each empty cell with something above it. */
    final int hole = byStyle(-120, -150, -150, 0);

    /** Each row that has a hole. */
    final int holedRow = byStyle(-260, -300, -300, 60);

    /** Each cell above a column's highest hole. */
    final int cover = byStyle(-20, -20, -20, 0);

    /** Each row, up to four, that lacks only the well's cell. */
    final int readyRow = byStyle(35, 0, 10, 0);

    /** Each row of the well's depth, up to four, unless it is at a side. */
    final int innerWell = byStyle(0, -15, -50, -15);

    /** A place for a T-spin. */
    final int slot = byStyle(60, 0, 0, 0);

    /** Each line that the T-spin would clear. */
    final int slotLine = byStyle(110, 0, 0, 0);

    /** Each row below the piece. */
    final int landing = byStyle(-6, -20, -10, 0);

    /** Each row of attack, with its combo, back-to-back or perfect clear. */
    final int attack = byStyle(150, 0, 0, 0);

    /** A clear of fewer than four lines without a spin. */
    final int burn = byStyle(-100, 0, 0, 0);

    /** A clear of four lines. */
    final int quad = byStyle(100, 50, 50, 0);

    /** The square of the lines that a full T-spin clears. */
    final int spinLine = byStyle(60, 0, 0, 0);

    /** A T that makes no spin clear. */
    final int wastedT = byStyle(-130, 0, 0, 0);

    private int byStyle(int... weights) {
        return weights[ordinal()];
    }
}
