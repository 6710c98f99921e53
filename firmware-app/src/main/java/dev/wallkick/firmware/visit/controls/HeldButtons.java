package dev.wallkick.firmware.visit.controls;

import dev.wallkick.hal.Button;
import dev.wallkick.hal.Switches;

/** Which buttons of each control panel are down, whatever the screen has made of them. */
public final class HeldButtons {
    private final int[] masks = new int[2];
    private final boolean[] phones = new boolean[2];
    private final Scheme scheme;
    private final Switches switches;
    private long idleTicks;

    public HeldButtons(Scheme scheme, Switches switches) {
        this.switches = switches;
        this.scheme = scheme;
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

    /** A seat that changes hands starts with nothing down. */
    public void setPhone(int seat, boolean phone) {
        masks[seat] = phones[seat] == phone ? masks[seat] : 0;
        phones[seat] = phone;
    }

    public boolean isPhone(int seat) {
        return phones[seat];
    }

    /** Whether the cabinet has controls of its own. */
    public boolean areWired() {
        return switches.isWired(0, Button.LEFT);
    }

    /** A phone has a button for everything, whatever the cabinet has. */
    public Scheme schemeAt(int seat) {
        return phones[seat] ? Scheme.KEYBOARD : scheme;
    }

    public boolean isChordDown(int seat) {
        Chord chord = Chord.of(schemeAt(seat));
        return isDown(seat, chord.first()) && isDown(seat, chord.second());
    }

    /** Whether the hard drop is the Up of a stick. A USB control says so itself; for a pin, the scheme does. */
    public boolean dropsWithStick(int seat) {
        return !phones[seat] && switches.dropsWithStick(seat, scheme.hasStick());
    }

    /** What a press means in a menu. The second half of a stick's diagonal means nothing. */
    public MenuKey keyOf(int seat, Button button) {
        MenuKey key = MenuKey.of(schemeAt(seat), dropsWithStick(seat), button);
        boolean diagonal = (button == Button.LEFT || button == Button.RIGHT)
                ? isDown(seat, Button.HARD_DROP) || isDown(seat, Button.SOFT_DROP)
                : isDown(seat, Button.LEFT) || isDown(seat, Button.RIGHT);
        return diagonal && key.isChoosing() && (schemeAt(seat).hasStick() || dropsWithStick(seat)) ? MenuKey.NONE : key;
    }

    /** Whether it is a button that can ask to join a game. A stick is too easily nudged. */
    public boolean joins(int seat, Button button) {
        return !MenuKey.of(schemeAt(seat), dropsWithStick(seat), button).isChoosing();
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
