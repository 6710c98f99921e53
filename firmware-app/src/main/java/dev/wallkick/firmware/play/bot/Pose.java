package dev.wallkick.firmware.play.bot;

import dev.wallkick.firmware.engine.field.Facing;
import dev.wallkick.firmware.engine.field.Playfield;
import dev.wallkick.firmware.engine.field.Spin;

/**
 * Where a piece is and how it came there, packed into an int. Unlike the engine's box, x and y are the leftmost column
 * and the lowest row of its cells, so they are never negative. A facing and a column together make a lane.
 */
final class Pose {
    static final int NONE = -1;
    static final int LANES = Facing.COUNT * Playfield.MAX_WIDTH;

    /** The flag of a piece whose latest turn was kicked. */
    static final int KICKED = 1 << 14;

    static final int BITS = 15;

    private static final int ROW_BITS = 6;
    private static final int COLUMN_BITS = 4;
    private static final int SPIN_SHIFT = 12;
    private static final int SPIN_MASK = 3;

    private Pose() {}

    static int of(int lane, int y) {
        return lane << ROW_BITS | y;
    }

    static int laneOf(int facing, int x) {
        return facing << COLUMN_BITS | x;
    }

    static int lane(int pose) {
        return pose >> ROW_BITS & (LANES - 1);
    }

    static int laneFacing(int lane) {
        return lane >> COLUMN_BITS;
    }

    static int laneX(int lane) {
        return lane & (Playfield.MAX_WIDTH - 1);
    }

    static int facing(int pose) {
        return laneFacing(lane(pose));
    }

    static int x(int pose) {
        return laneX(lane(pose));
    }

    static int y(int pose) {
        return pose & ((1 << ROW_BITS) - 1);
    }

    /** The {@link Spin} that it earns if it locks here. */
    static int spin(int pose) {
        return pose >> SPIN_SHIFT & SPIN_MASK;
    }

    static int withSpin(int pose, int spin) {
        return (pose & ~(SPIN_MASK << SPIN_SHIFT)) | spin << SPIN_SHIFT;
    }
}
