package dev.wallkick.firmware.render;

import dev.wallkick.firmware.engine.field.Lock;
import dev.wallkick.firmware.engine.field.Piece;

/** How big a lock's feat is, smallest first. Pictures and sounds both grow in this order. */
public enum FeatSize {
    NONE,

    /** One to three rows. */
    CLEAR,

    QUAD,

    /** A T-spin that clears rows. */
    SPIN,

    /** A clear with a combo count of {@link #LONG_COMBO_FROM} or more. */
    LONG_COMBO,

    PERFECT_CLEAR;

    public static final int LONG_COMBO_FROM = 4;

    /** The biggest that the lock qualifies for. */
    public static FeatSize of(Lock lock) {
        if (lock.lines() == 0) {
            return NONE;
        } else if (lock.isPerfectClear()) {
            return PERFECT_CLEAR;
        } else if (lock.combo() >= LONG_COMBO_FROM) {
            return LONG_COMBO;
        } else if (lock.isSpinClear()) {
            return SPIN;
        }
        return lock.lines() == Piece.CELLS ? QUAD : CLEAR;
    }
}
