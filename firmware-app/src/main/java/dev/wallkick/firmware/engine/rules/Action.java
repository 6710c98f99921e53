package dev.wallkick.firmware.engine.rules;

import dev.wallkick.firmware.engine.field.Facing;

/** What a player can press. */
public final class Action {
    public static final int LEFT = 0;
    public static final int RIGHT = 1;
    public static final int SOFT_DROP = 2;
    public static final int HARD_DROP = 3;
    public static final int ROTATE_CW = 4;
    public static final int ROTATE_CCW = 5;
    public static final int HOLD = 6;

    /** No button: a tap fills the auto-shift of a held direction, as after holding it through a countdown. */
    public static final int CHARGE = 7;

    /** The actions up to {@link #CHARGE}. {@link #count} includes those that came later. */
    public static final int COUNT = 8;

    public static final int ROTATE_HALF = 8;

    private Action() {}

    /** One more than the highest action. */
    public static int count() {
        return ROTATE_HALF + 1;
    }

    /** How many quarters clockwise an action turns the piece: 0 if it is no turn. */
    public static int quarters(int action) {
        if (action == ROTATE_CW || action == ROTATE_CCW) {
            return Facing.quarters(action == ROTATE_CW);
        }
        return action == ROTATE_HALF ? Facing.HALF_TURN : 0;
    }
}
