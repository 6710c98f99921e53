package dev.wallkick.sim.inspect;

import java.util.List;

/** Drafts for tests and pictures. */
public final class Drafts {
    private Drafts() {}

    /** With no hold and no solution. */
    public static DrillDraft unsolved(String name, String queue, String goal, FilledCells board) {
        return new DrillDraft(name, queue, goal, board, false, "", List.of());
    }
}
