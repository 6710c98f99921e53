package dev.wallkick.firmware.engine.field;

/** How big a lock's feat is, smallest first. Pictures and sounds both grow in this order. */
public final class FeatSize {
    public static final int NONE = 0;

    /** One to three rows. */
    public static final int CLEAR = 1;

    public static final int QUAD = 2;

    /** A T-spin that clears rows. */
    public static final int SPIN = 3;

    /** A clear with a combo count of {@link #LONG_COMBO_FROM} or more. */
    public static final int LONG_COMBO = 4;

    public static final int PERFECT_CLEAR = 5;

    public static final int LONG_COMBO_FROM = 4;

    private FeatSize() {}

    /** The biggest that the lock qualifies for. */
    public static int of(Lock lock) {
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
