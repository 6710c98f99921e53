package dev.wallkick.firmware.play.drill;

import dev.wallkick.firmware.play.bot.Solver;

/** The search that several drills may take between them, so that a folder of hard ones cannot hold up the start. */
public final class SearchAllowance {
    static final int PLACEMENTS = 3 * Solver.BUDGET;

    private long spent;

    boolean isSpent() {
        return spent >= PLACEMENTS;
    }

    void spend(int placements) {
        spent += placements;
    }
}
