package dev.wallkick.firmware.play.bot;

/** What the bot values, in points for each unit of a feature. Each feature lists its weight in the five styles. */
enum Weights {
    /** Builds T-spins and quads. */
    ATTACK,
    /** Keeps the stack low and clean, for a race or a cramped field. */
    STEADY,
    /** Keeps the stack highest in the middle, so that a landed piece can slide to either side. */
    SLIDING,
    /** Sees only the surface, and likes to close a gap over: a beginner's mistake. */
    CARELESS,
    /** Sends all that it can, in unbroken runs of spins and quads. Its weights were found by self-play. */
    MASTERLY;

    /** Each row of the tallest column. */
    final int height = byStyle(-15, -15, -15, -15, -4);

    /** The square of the rows by which the stack and the waiting garbage pass half the field's height. */
    final int danger = byStyle(-25, -25, -25, -25, -20);

    /** Each row of difference between neighbouring columns, the well aside. */
    final int bump = byStyle(-22, -22, -18, -22, -29);

    /** The square of that difference. */
    final int cliff = byStyle(-5, -5, -5, -5, -5);

    /** Each row past the first of a one-column dip other than the well. */
    final int pit = byStyle(-40, -50, -70, -50, -60);

    /** Each row by which a column rises above its neighbour nearer the middle, where it would stop a landed piece. */
    final int wall = byStyle(0, 0, -35, 0, 0);

    /** Each empty cell with something above it. */
    final int hole = byStyle(-120, -150, -150, 0, -170);

    /** Each row that has a hole. */
    final int holedRow = byStyle(-260, -300, -300, 60, -310);

    /** Each cell above a column's highest hole. */
    final int cover = byStyle(-20, -20, -20, 0, -38);

    /** Each row, up to four, that lacks only the well's cell. */
    final int readyRow = byStyle(35, 0, 10, 0, 55);

    /** Each row of the well's depth, up to four, unless it is at a side. */
    final int innerWell = byStyle(0, -15, -50, -15, 0);

    /** A place for a T-spin. */
    final int slot = byStyle(60, 0, 0, 0, 148);

    /** Each line that the T-spin would clear. */
    final int slotLine = byStyle(110, 0, 0, 0, 175);

    /** Each row below the piece. */
    final int landing = byStyle(-6, -20, -10, 0, -6);

    /** A clear of fewer than four lines without a spin. */
    final int burn = byStyle(-150, 0, 0, 0, -350);

    /** A clear of four lines. */
    final int quad = byStyle(380, 50, 50, 0, 536);

    /** The square of the lines that a full T-spin clears. */
    final int spinLine = byStyle(150, 0, 0, 0, 205);

    /** A T that makes no spin clear. */
    final int wastedT = byStyle(-130, 0, 0, 0, -213);

    /** A quad or a spin clear that follows another. */
    final int backToBack = byStyle(0, 0, 0, 0, 270);

    /** Ending a line of play so that the next quad or spin clear would be back to back. */
    final int backToBackReady = byStyle(0, 0, 0, 0, 280);

    /** A clear that empties the field. */
    final int perfectClear = byStyle(0, 0, 0, 0, 2050);

    /** A T in hold. */
    final int heldT = byStyle(0, 0, 0, 0, 150);

    /** Each row of the well's depth. */
    final int wellDepth = byStyle(0, 0, 0, 0, -15);

    /** A place for a T-spin double, for each step of the next T's nearness. */
    final int doubleAwaitingT = byStyle(0, 0, 0, 0, 30);

    /** No place for a T-spin, for each step of that nearness. */
    final int nowhereForT = byStyle(0, 0, 0, 0, -26);

    /** Whether a plan goes one piece past the preview, by ending with the held piece. */
    boolean playsOutHold() {
        return this == MASTERLY;
    }

    private int byStyle(int... weights) {
        return weights[ordinal()];
    }
}
