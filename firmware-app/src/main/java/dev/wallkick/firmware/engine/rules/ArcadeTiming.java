package dev.wallkick.firmware.engine.rules;

import dev.wallkick.firmware.engine.field.ActivePiece;

/** Gravity that climbs, relents at level 200, and is 20 rows a frame from level 500. */
final class ArcadeTiming extends Timing {
    private static final int ROW = 256;

    // The level at which each speed begins, and that speed in rows per 256 frames.
    private static final int[] LEVELS = {
        0, 30, 35, 40, 50, 60, 70, 80, 90, 100, 120, 140, 160, 170, 200, 220, 230, 233, 236, 239, 243, 247, 251, 300,
        330, 360, 400, 420, 450, 500
    };
    private static final int[] SPEEDS = {
        4, 6, 8, 10, 12, 16, 32, 48, 64, 80, 96, 112, 128, 144, 4, 32, 64, 96, 128, 160, 192, 224, 256, 512, 768, 1024,
        1280, 1024, 768, 5120
    };

    private int speed;

    ArcadeTiming(Handling handling, Controls controls) {
        super(handling, controls, 0);
        timePerRow = ROW;
    }

    public int useLevel(int level) {
        int step = LEVELS.length - 1;
        while (LEVELS[step] > level) {
            step--;
        }
        speed = SPEEDS[step];
        return speed == MAX_ROWS_PER_TICK * ROW ? MAX_ROWS_PER_TICK : 0;
    }

    public int pressSoftDrop() {
        return 0;
    }

    public int tick() {
        return advance(isSoftDropping() ? Math.max(speed, ROW) : speed);
    }

    /** Only falling restarts the timer. */
    public boolean locksAfterFall(ActivePiece piece) {
        lockTimer.restart(piece);
        return false;
    }

    public boolean locksAfterRest() {
        return lockTimer.tick() || isSoftDropping();
    }

    public boolean locksOnSoftDrop() {
        return true;
    }

    public void copyFrom(Timing other) {
        super.copyFrom(other);
        speed = ((ArcadeTiming) other).speed;
    }
}
