package dev.wallkick.firmware.bot;

/**
 * What the bot values, in points for each unit of a feature.
 *
 * @param height each row of the tallest column
 * @param danger the square of the rows by which the stack and the waiting garbage pass half the field's height
 * @param bump each row of difference between neighbouring columns, the well aside
 * @param cliff the square of that difference
 * @param pit each row past the first of a one-column dip other than the well
 * @param wall each row by which a column rises above its neighbour nearer the middle, where it would stop a landed piece
 * @param hole each empty cell with something above it
 * @param holedRow each row that has a hole
 * @param cover each cell above a column's highest hole
 * @param readyRow each row, up to four, that lacks only the well's cell
 * @param innerWell each row of the well's depth, up to four, unless it is at a side
 * @param slot a place for a T-spin
 * @param slotLine each line that the T-spin would clear
 * @param landing each row below the piece
 * @param burn a clear of fewer than four lines without a spin
 * @param quad a clear of four lines
 * @param spinLine the square of the lines that a full T-spin clears
 * @param wastedT a T that makes no spin clear
 */
record Weights(
        int height,
        int danger,
        int bump,
        int cliff,
        int pit,
        int wall,
        int hole,
        int holedRow,
        int cover,
        int readyRow,
        int innerWell,
        int slot,
        int slotLine,
        int landing,
        int burn,
        int quad,
        int spinLine,
        int wastedT) {
    /** Builds T-spins and quads. */
    static final Weights ATTACK =
            new Weights(-15, -25, -22, -5, -40, 0, -120, -260, -20, 35, 0, 60, 110, -6, -150, 380, 150, -130);

    /** Keeps the stack low and clean, for a race or a cramped field. */
    static final Weights STEADY =
            new Weights(-15, -25, -22, -5, -50, 0, -150, -300, -20, 0, -15, 0, 0, -20, 0, 50, 0, 0);

    /** Keeps the stack highest in the middle, so that a landed piece can slide to either side. */
    static final Weights SLIDING =
            new Weights(-15, -25, -18, -5, -70, -35, -150, -300, -20, 10, -50, 0, 0, -10, 0, 50, 0, 0);

    /** Sees only the surface, and likes to close a gap over: a beginner's mistake. */
    static final Weights CARELESS = new Weights(-15, -25, -22, -5, -50, 0, 0, 60, 0, 0, -15, 0, 0, 0, 0, 0, 0, 0);
}
