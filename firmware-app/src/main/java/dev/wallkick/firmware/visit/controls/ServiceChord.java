package dev.wallkick.firmware.visit.controls;

import dev.wallkick.firmware.engine.Match;
import dev.wallkick.hal.Button;
import dev.wallkick.hal.Switches;
import java.util.List;

/**
 * Stands in for a service switch: the scheme's chord, or Start, held at power-on. A USB device does not say what is
 * held then, so the chord also counts as the very first thing pressed, in the first seconds.
 */
public final class ServiceChord {
    private static final int WINDOW_TICKS = 10 * Match.TICKS_PER_SECOND;

    /** Shorter than any countdown, so that a game which the first button starts never begins. */
    private static final int HOLD_TICKS = Match.TICKS_PER_SECOND / 2;

    private final Chord chord;
    private final Switches switches;
    private boolean armed = true;
    private int ticks;
    private int heldTicks;

    public ServiceChord(Scheme scheme, Switches switches) {
        this.chord = Chord.of(scheme);
        this.switches = switches;
    }

    /** The two buttons to hold. */
    public static List<Button> buttons(Scheme scheme) {
        return List.of(Chord.of(scheme).first(), Chord.of(scheme).second());
    }

    public void disarm() {
        armed = false;
    }

    public void edge(int seat, Button button, boolean pressed) {
        armed &= pressed && seat == 0 && chord.partner(button) != button;
    }

    /** Returns whether the service menu should open now, which is at most once. */
    public boolean tick(HeldButtons held) {
        armed &= !held.isPhone(0);
        if (!armed) {
            return false;
        }
        // A pad that is being taught closes its switches, and presses nothing.
        boolean closed = switches.isDown(0, chord.first()) && switches.isDown(0, chord.second());
        heldTicks += closed || held.isChordDown(0) ? 1 : 0;
        boolean asked = heldTicks == HOLD_TICKS || (ticks == 0 && wasHeldAtPowerOn());
        ticks++;
        armed = !asked && ticks < WINDOW_TICKS;
        return asked;
    }

    private boolean wasHeldAtPowerOn() {
        return switches.wasDownAtPowerOn(0, Button.START)
                || (switches.wasDownAtPowerOn(0, chord.first()) && switches.wasDownAtPowerOn(0, chord.second()));
    }
}
