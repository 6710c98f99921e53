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

    public static final int ROTATE_HALF = 8;
    public static final int COUNT = 9;

    private Action() {}

    /** How many quarters clockwise an action turns the piece: 0 if it is no turn. */
    public static int quarters(int action) {
        if (action == ROTATE_CW || action == ROTATE_CCW) {
            return action == ROTATE_CW ? Facing.CLOCKWISE : Facing.ANTICLOCKWISE;
        }
        return action == ROTATE_HALF ? Facing.HALF_TURN : 0;
    }
}
