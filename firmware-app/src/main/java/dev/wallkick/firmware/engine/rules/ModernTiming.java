package dev.wallkick.firmware.engine.rules;

import dev.wallkick.firmware.engine.field.ActivePiece;

/** Gravity that quickens with each level, and a soft drop that multiplies it. */
final class ModernTiming extends Timing {
    private static final int TICK = 1_000_000;

    // (0.8 - 0.007 (level - 1)) ^ (level - 1) seconds, in millionths of a tick. The last is 20 rows a tick.
    private static final int[] TIME_PER_ROW = {
        60_000_000,
        47_580_000,
        37_067_760,
        28_363_748,
        21_311_816,
        15_720_213,
        11_380_635,
        8_084_084,
        5_632_935,
        3_849_095,
        2_578_575,
        1_693_061,
        1_089_200,
        686_361,
        423_517,
        255_813,
        151_205,
        87_428,
        50_000
    };

    private final int spawnDrop;

    ModernTiming(Handling handling, Controls controls, int spawnDrop) {
        super(handling, controls, LockTimer.MOVES);
        this.spawnDrop = spawnDrop;
    }

    public int useLevel(int level) {
        timePerRow = TIME_PER_ROW[Math.min(level, TIME_PER_ROW.length) - 1];
        return spawnDrop;
    }

    public int pressSoftDrop() {
        elapsed = 0;
        return 1;
    }

    public int tick() {
        return advance(timePerTick());
    }

    public int instantRows() {
        return timePerTick() / timePerRow >= MAX_ROWS_PER_TICK ? MAX_ROWS_PER_TICK : 0;
    }

    /** Shifts and turns restart the timer, fifteen times for each new lowest row. */
    public boolean locksAfterMove(ActivePiece piece) {
        lockTimer.moved(piece);
        return piece.isResting() && lockTimer.movesLeft() == 0;
    }

    public boolean locksAfterFall(ActivePiece piece) {
        lockTimer.follow(piece);
        return piece.isResting() && lockTimer.movesLeft() == 0;
    }

    public boolean locksAfterRest() {
        return lockTimer.tick();
    }

    private int timePerTick() {
        if (isSoftDropping()) {
            return TICK * handling.softDropFactor();
        }
        return handling.hasGravity() ? TICK : 0;
    }
}
