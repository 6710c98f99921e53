package dev.wallkick.firmware.engine;

/** Decides when a piece locks by itself. Its state is in the {@link LockTimer}, so every game can share one. */
abstract class LockRule {
    /** How many shifts and turns restart the timer. */
    int moves() {
        return 0;
    }

    /** Counts a shift or a turn that succeeded, and says whether the piece now locks. */
    boolean locksAfterMove(LockTimer timer, ActivePiece piece) {
        return false;
    }

    /** Counts a fall of one row or more. */
    boolean locksAfterFall(LockTimer timer, ActivePiece piece) {
        return false;
    }

    /** Counts a whole tick spent resting. */
    abstract boolean locksAfterRest(LockTimer timer, Timing timing);

    /** Whether a press of soft drop locks a resting piece. */
    boolean locksOnSoftDrop() {
        return false;
    }

    /** Whether a piece whose cells are taken may enter all the same, and loses only by locking there. */
    boolean letsPiecesOverlap() {
        return false;
    }
}
