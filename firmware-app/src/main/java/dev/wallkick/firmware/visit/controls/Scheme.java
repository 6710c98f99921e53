package dev.wallkick.firmware.visit.controls;

import dev.wallkick.hal.Button;
import java.util.EnumSet;
import java.util.Locale;
import java.util.Set;

/** The kind of control panel. It decides which chords exist and what the buttons mean in menus. */
public enum Scheme {
    /** Left, Right, Rotate and Drop. */
    FOUR_BUTTON,
    /** A stick whose Up is the hard drop, and two buttons that turn. */
    STICK_AB,
    /** The same with a hold button, Start and Coin. */
    STICK_FULL,
    /** A key or button for every action, so a hard drop counts while a direction is held. */
    KEYBOARD;

    private final String id = name().toLowerCase(Locale.ROOT).replace('_', '-');

    /** The scheme for player 1's GPIO buttons. With none, the controls are on USB. */
    public static Scheme forWired(Set<Button> wired) {
        if (!wired.contains(Button.LEFT) && !wired.contains(Button.RIGHT)) {
            return KEYBOARD;
        }
        if (!wired.containsAll(EnumSet.range(Button.SOFT_DROP, Button.ROTATE_CCW))) {
            return FOUR_BUTTON;
        }
        return wired.contains(Button.HOLD) ? STICK_FULL : STICK_AB;
    }

    /** The name that people type. */
    public String id() {
        return id;
    }

    /** Whether {@link Button#HARD_DROP} is the Up of a stick. */
    public boolean hasStick() {
        return this == STICK_AB || this == STICK_FULL;
    }

    /** The buttons that such a panel has. Any other that is wired works too. */
    public Set<Button> buttons() {
        return switch (this) {
            case FOUR_BUTTON -> EnumSet.of(Button.LEFT, Button.RIGHT, Button.ROTATE_CW, Button.SOFT_DROP);
            case STICK_AB -> EnumSet.range(Button.LEFT, Button.ROTATE_CCW);
            case STICK_FULL, KEYBOARD -> EnumSet.range(Button.LEFT, Button.SERVICE);
        };
    }
}
