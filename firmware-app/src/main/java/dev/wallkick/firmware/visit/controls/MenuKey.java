package dev.wallkick.firmware.visit.controls;

import dev.wallkick.hal.Button;

/** What a button means outside play. */
public enum MenuKey {
    PREVIOUS,
    NEXT,
    ACCEPT,
    BACK,
    START,
    NONE;

    static MenuKey of(Scheme scheme, boolean dropsWithStick, Button button) {
        boolean fourButtons = scheme == Scheme.FOUR_BUTTON;
        return switch (button) {
            case LEFT -> PREVIOUS;
            case RIGHT -> NEXT;
            case SOFT_DROP -> fourButtons ? BACK : NEXT;
            case HARD_DROP -> fourButtons ? BACK : dropsWithStick ? PREVIOUS : ACCEPT;
            case ROTATE_CW -> ACCEPT;
            case ROTATE_CCW -> fourButtons ? ACCEPT : BACK;
            case START -> START;
            default -> NONE;
        };
    }

    public boolean isChoosing() {
        return this == PREVIOUS || this == NEXT;
    }

    /** How far along a list it moves. */
    public int step() {
        return this == PREVIOUS ? -1 : this == NEXT ? 1 : 0;
    }
}
