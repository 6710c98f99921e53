package dev.wallkick.firmware.engine.rules;

import dev.wallkick.firmware.engine.field.ActivePiece;

/** Decides when a piece locks by itself. Its state is in the {@link LockTimer}, so every game can share one. */
public abstract class LockRule {
    /** How many shifts and turns restart the timer. */
    public int moves() {
        return 0;
    }

    /** Counts a shift or a turn that succeeded, and says whether the piece now locks. */
    public boolean locksAfterMove(LockTimer timer, ActivePiece piece) {
        return false;
    }

    /** Counts a fall of one row or more. */
    public boolean locksAfterFall(LockTimer timer, ActivePiece piece) {
        return false;
    }

    /** Counts a whole tick spent resting. */
    public abstract boolean locksAfterRest(LockTimer timer, Timing timing);

    /** Whether a press of soft drop locks a resting piece. */
    public boolean locksOnSoftDrop() {
        return false;
    }

    /** Whether a piece whose cells are taken may enter all the same, and loses only by locking there. */
    public boolean letsPiecesOverlap() {
        return false;
    }
}
