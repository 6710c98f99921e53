package dev.wallkick.firmware.engine.rules;

import dev.wallkick.firmware.engine.field.Lock;

/** Turns time into rows fallen, by gravity or by soft drop, and says how long the next piece takes to enter. */
public abstract class Timing {
    static final int MAX_ROWS_PER_TICK = 20;

    final Handling handling;
    final Controls controls;

    /** What a row costs at this level, and how much of that has been paid. Each ruleset has its own unit. */
    int timePerRow;

    int elapsed;

    /** The rows of this piece's soft drop. */
    public int softRows;

    Timing(Handling handling, Controls controls) {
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
        timePerRow = other.timePerRow;
        elapsed = other.elapsed;
        softRows = other.softRows;
    }
}
