package dev.wallkick.firmware.screen;

import dev.wallkick.hal.Button;

/** Which buttons of each control panel are down, whatever the screen has made of them. */
final class HeldButtons {
    private final int[] masks = new int[2];

    /** Returns false if the button was already in that state. */
    boolean set(int seat, Button button, boolean down) {
        if (isDown(seat, button) == down) {
            return false;
        }
        masks[seat] ^= 1 << button.ordinal();
        return true;
    }

    boolean isDown(int seat, Button button) {
        return (masks[seat] >> button.ordinal() & 1) != 0;
    }

    /** Whether the two buttons are down that make the scheme's chord. */
    boolean isChordDown(int seat, Scheme scheme) {
        return isDown(seat, scheme.chordFirst()) && isDown(seat, scheme.chordSecond());
    }
}
