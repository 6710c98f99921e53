package dev.wallkick.firmware.internal.controls;

import dev.wallkick.firmware.screen.Scheme;
import dev.wallkick.hal.Button;

/** Which buttons of each control panel are down, whatever the screen has made of them. */
public final class HeldButtons {
    private final int[] masks = new int[2];
    private final Scheme scheme;
    private final Chord chord;
    private long idleTicks;

    public HeldButtons(Scheme scheme) {
        this.scheme = scheme;
        this.chord = Chord.of(scheme);
    }

    /** Returns false if the button was already in that state. */
    public boolean set(int seat, Button button, boolean down) {
        if (isDown(seat, button) == down) {
            return false;
        }
        masks[seat] ^= 1 << button.ordinal();
        return true;
    }

    public boolean isDown(int seat, Button button) {
        return (masks[seat] >> button.ordinal() & 1) != 0;
    }

    public boolean isChordDown(int seat) {
        return isDown(seat, chord.first()) && isDown(seat, chord.second());
    }

    /** What a press means in a menu. The second half of a stick's diagonal means nothing. */
    public MenuKey keyOf(int seat, Button button) {
        MenuKey key = MenuKey.of(scheme, button);
        boolean diagonal = (button == Button.LEFT || button == Button.RIGHT)
                ? isDown(seat, Button.HARD_DROP) || isDown(seat, Button.SOFT_DROP)
                : isDown(seat, Button.LEFT) || isDown(seat, Button.RIGHT);
        return diagonal && key.isChoosing() && scheme.hasStick() ? MenuKey.NONE : key;
    }

    public void tick() {
        idleTicks++;
    }

    public void notePress() {
        idleTicks = 0;
    }

    /** The ticks since a button was last pressed, on whichever screen. During a press, the rest that came before it. */
    public long idleTicks() {
        return idleTicks;
    }
}
