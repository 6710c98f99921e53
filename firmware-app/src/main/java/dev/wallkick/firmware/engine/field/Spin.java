package dev.wallkick.firmware.engine.field;

/** The classes of T-spin, and the three-corner rule that tells them apart. */
public final class Spin {
    public static final int NONE = 0;
    public static final int MINI = 1;
    public static final int FULL = 2;

    /** The kick that makes any T-spin a full one. */
    public static final int UPGRADING_KICK = 4;

    public static final int CORNERS = 4;

    private Spin() {}

    /** The column in the T's box of a corner. They run clockwise from the top left. */
    public static int cornerX(int corner) {
        return corner == 1 || corner == 2 ? 2 : 0;
    }

    public static int cornerY(int corner) {
        return corner < 2 ? 2 : 0;
    }

    /** Whether that corner lies beside the T's nub. */
    public static boolean isFrontCorner(int facing, int corner) {
        return corner == facing || corner == Facing.turned(facing, Facing.CLOCKWISE);
    }

    /** Judges a T whose box a turn has just brought to (x, y). */
    static int judge(Playfield field, int facing, int x, int y, boolean byUpgradingKick) {
        int filled = 0;
        int filledInFront = 0;
        for (int corner = 0; corner < CORNERS; corner++) {
            if (field.isFilled(x + cornerX(corner), y + cornerY(corner))) {
                filled++;
                if (isFrontCorner(facing, corner)) {
                    filledInFront++;
                }
            }
        }
        if (filled < 3) {
            return NONE;
        }
        return filledInFront == 2 || byUpgradingKick ? FULL : MINI;
    }
}
