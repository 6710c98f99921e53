package dev.wallkick.firmware.engine.rules;

import dev.wallkick.firmware.engine.field.Lock;

/** A whole number of frames to a row, and a soft drop that each piece needs pressed afresh. */
final class ClassicTiming extends Timing {
    // By level. The last holds from level 29 on.
    private static final int[] FRAMES_PER_ROW = {
        48, 43, 38, 33, 28, 23, 18, 13, 8, 6, 5, 5, 5, 4, 4, 4, 3, 3, 3, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 1
    };

    private static final int SOFT_DROP_FRAMES = 2;
    private static final int FIRST_PIECE_HANG_FRAMES = 96;
    private static final int MOST_EXTRA_ENTRY_FRAMES = 8;
    private static final int NOT_DROPPING = -1;

    private int hangFramesLeft = FIRST_PIECE_HANG_FRAMES;
    private int softFrames = NOT_DROPPING;

    ClassicTiming(Handling handling, Controls controls) {
        super(handling, controls, 0);
    }

    public int useLevel(int level) {
        timePerRow = FRAMES_PER_ROW[Math.min(level, FRAMES_PER_ROW.length - 1)];
        softFrames = NOT_DROPPING;
        return 0;
    }

    public int pressSoftDrop() {
        hangFramesLeft = 0;
        softFrames = 0;
        softRows = 0;
        return 0;
    }

    public int tick() {
        elapsed++;
        if (hangFramesLeft > 0) {
            hangFramesLeft--;
            return 0;
        }
        if (!controls.isHeld(Action.SOFT_DROP) || controls.autoShift().direction() != 0) {
            softFrames = NOT_DROPPING;
            softRows = 0;
        } else if (isSoftDropping() && ++softFrames == SOFT_DROP_FRAMES) {
            softFrames = 0;
            elapsed = timePerRow;
        }
        if (elapsed < timePerRow) {
            return 0;
        }
        elapsed = 0;
        return 1;
    }

    public boolean isSoftDropping() {
        return softFrames != NOT_DROPPING;
    }

    /** Two frames more for each four rows above the bottom two. */
    public int entryDelay(Lock lock) {
        return super.entryDelay(lock) + Math.min((lock.bottom() + 2) / 4 * 2, MOST_EXTRA_ENTRY_FRAMES);
    }

    /** There is no timer: the first fall that is blocked locks the piece. */
    public boolean locksAfterRest() {
        return tick() > 0;
    }

    public boolean letsPiecesOverlap() {
        return true;
    }

    public void copyFrom(Timing other) {
        super.copyFrom(other);
        hangFramesLeft = ((ClassicTiming) other).hangFramesLeft;
        softFrames = ((ClassicTiming) other).softFrames;
    }
}
