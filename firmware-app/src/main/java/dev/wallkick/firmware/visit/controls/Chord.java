package dev.wallkick.firmware.visit.controls;

import dev.wallkick.hal.Button;

/** The two buttons that are pressed together where a panel lacks a button of its own for something. */
record Chord(Button first, Button second) {
    private static final Chord SIDES = new Chord(Button.LEFT, Button.RIGHT);
    private static final Chord TURNS = new Chord(Button.ROTATE_CW, Button.ROTATE_CCW);

    static Chord of(Scheme scheme) {
        return scheme == Scheme.FOUR_BUTTON ? SIDES : TURNS;
    }

    /** The other half of the chord, or the button itself if it is not in it. */
    Button partner(Button button) {
        return button == first ? second : button == second ? first : button;
    }
}
