package dev.wallkick.hal;

import java.util.Locale;

/** The switches of a control panel, named as in the config's {@code [gpio]} table. */
public enum Button {
    LEFT,
    RIGHT,
    SOFT_DROP,
    HARD_DROP,
    ROTATE_CW,
    ROTATE_CCW,
    HOLD,
    START,
    COIN,
    SERVICE,
    /** Turns the piece by half a turn. A cabinet plays fully without it. */
    ROTATE_HALF;

    /** The name that people type, such as {@code soft_drop}. */
    public String key() {
        return name().toLowerCase(Locale.ROOT);
    }
}
