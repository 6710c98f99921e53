package dev.wallkick.firmware.screen;

import dev.wallkick.hal.Button;
import dev.wallkick.hal.Switches;

/**
 * Stands in for a service switch: the scheme's chord, or Start, held at power-on. A USB device does not say what is
 * held then, so the chord also counts as the very first thing pressed, in the first seconds.
 */
final class ServiceChord {
    private static final int WINDOW_TICKS = 10 * Screen.SECOND;

    /** Shorter than any countdown, so that a game which the first button starts never begins. */
    private static final int HOLD_TICKS = Screen.SECOND / 2;

    private final Scheme scheme;
    private final Switches switches;
    private boolean armed = true;
    private int ticks;
    private int heldTicks;

    ServiceChord(Scheme scheme, Switches switches) {
        this.scheme = scheme;
        this.switches = switches;
    }

    void disarm() {
        armed = false;
    }

    void edge(int seat, Button button, boolean pressed) {
        armed &= pressed && seat == 0 && (button == scheme.chordFirst() || button == scheme.chordSecond());
    }

    /** Returns whether the service menu should open now, which is at most once. */
    boolean tick(HeldButtons held) {
        if (!armed) {
            return false;
        }
        heldTicks += held.isChordDown(0, scheme) ? 1 : 0;
        boolean asked = heldTicks == HOLD_TICKS || (ticks == 0 && wasHeldAtPowerOn());
        ticks++;
        armed = !asked && ticks < WINDOW_TICKS;
        return asked;
    }

    private boolean wasHeldAtPowerOn() {
        return switches.wasDownAtPowerOn(0, Button.START)
                || (switches.wasDownAtPowerOn(0, scheme.chordFirst())
                        && switches.wasDownAtPowerOn(0, scheme.chordSecond()));
    }
}
