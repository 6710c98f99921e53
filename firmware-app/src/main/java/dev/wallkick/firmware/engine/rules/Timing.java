package dev.wallkick.firmware.engine.rules;

import dev.wallkick.firmware.engine.field.ActivePiece;
import dev.wallkick.firmware.engine.field.Lock;

/** Turns time into rows fallen, by gravity or by soft drop, and says when a piece locks and when the next enters. */
public abstract class Timing {
    static final int MAX_ROWS_PER_TICK = 20;

    public final LockTimer lockTimer;
    final Handling handling;
    final Controls controls;

    /** What a row costs at this level, and how much of that has been paid. Each ruleset has its own unit. */
    int timePerRow;

    int elapsed;

    /** The rows of this piece's soft drop. */
    public int softRows;

    /** @param moves how many shifts and turns restart the lock timer */
    Timing(Handling handling, Controls controls, int moves) {
        lockTimer = new LockTimer(handling, moves);
        this.handling = handling;
        this.controls = controls;
    }

    /** Begins a new piece, and returns the rows that it falls as it enters. */
    public final int start(int level) {
        elapsed = 0;
        softRows = 0;
        return useLevel(level);
    }

    public abstract int useLevel(int level);

    /** Returns the rows that a press of soft drop falls at once. */
    public abstract int pressSoftDrop();

    /** Returns the rows that are due in this tick. */
    public abstract int tick();

    /** The rows that fall in each tick if the piece is at top speed, by gravity or by soft drop, and otherwise 0. */
    public int instantRows() {
        return 0;
    }

    public boolean isSoftDropping() {
        return controls.isHeld(Action.SOFT_DROP);
    }

    /** The ticks from that lock to the next piece. */
    public int entryDelay(Lock lock) {
        return handling.entryDelay() + (lock.lines() > 0 ? handling.clearDelay() : 0);
    }

    /** Counts a shift or a turn that succeeded, and says whether the piece now locks. */
    public boolean locksAfterMove(ActivePiece piece) {
        return false;
    }

    /** Counts a fall of one row or more. */
    public boolean locksAfterFall(ActivePiece piece) {
        return false;
    }

    /** Counts a whole tick spent resting. */
    public abstract boolean locksAfterRest();

    /** Whether a press of soft drop locks a resting piece. */
    public boolean locksOnSoftDrop() {
        return false;
    }

    /** Whether a piece whose cells are taken may enter all the same, and loses only by locking there. */
    public boolean letsPiecesOverlap() {
        return false;
    }

    /** Lets that much time pass, and returns the rows that it has paid for. */
    final int advance(int time) {
        elapsed += time;
        if (elapsed < timePerRow) {
            return 0;
        }
        int rows = elapsed / timePerRow;
        elapsed %= timePerRow;
        return Math.min(rows, MAX_ROWS_PER_TICK);
    }

    public void copyFrom(Timing other) {
        lockTimer.copyFrom(other.lockTimer);
        timePerRow = other.timePerRow;
        elapsed = other.elapsed;
        softRows = other.softRows;
    }
}
