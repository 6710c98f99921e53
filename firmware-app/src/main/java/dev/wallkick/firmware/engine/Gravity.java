package dev.wallkick.firmware.engine;

/** Turns time into rows fallen. */
final class Gravity {
    private static final int MAX_ROWS_PER_TICK = 20;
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

    private int timePerRow;
    private int elapsed;

    Gravity(int level) {
        restart(level);
    }

    /** Begins the wait for the next row afresh. */
    void restart(int level) {
        timePerRow = TIME_PER_ROW[Math.min(level, TIME_PER_ROW.length) - 1];
        elapsed = 0;
    }

    /** Returns the rows due in this tick, when time runs {@code factor} times as fast. */
    int tick(int factor) {
        elapsed += TICK * factor;
        if (elapsed < timePerRow) {
            return 0;
        }
        int rows = elapsed / timePerRow;
        elapsed %= timePerRow;
        return Math.min(rows, MAX_ROWS_PER_TICK);
    }
}
