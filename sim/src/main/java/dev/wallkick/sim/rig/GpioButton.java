package dev.wallkick.sim.rig;

import dev.wallkick.hal.Button;
import dev.wallkick.hal.Clock;
import dev.wallkick.hal.Pin;
import dev.wallkick.hal.input.GpioSettings;
import dev.wallkick.sim.chip.Contact;

/** A contact between a pin and ground, or 3.3 V. The coin line's is an acceptor, which gives one pulse for a coin. */
final class GpioButton implements RigButton {
    private static final int COIN_PULSE_MILLIS = 25;

    private final Contact contact;
    private final boolean activeHigh;
    private final boolean coinAcceptor;
    private boolean pushed;

    GpioButton(GpioSettings panel, Button button, Clock clock, long seed) {
        activeHigh = panel.activeHigh();
        coinAcceptor = button == Button.COIN;
        contact = new Contact(clock, seed, coinAcceptor ? COIN_PULSE_MILLIS : 0, panel.debounceMillis());
    }

    /** An open contact leaves the pin to its pull, so a wrong pull reads as a button that is always down. */
    Pin pin(boolean pullUp) {
        return () -> contact.conducts() ? activeHigh : pullUp;
    }

    void setBouncing(boolean bounces) {
        contact.setBouncing(bounces);
    }

    @Override
    public void push(boolean down) {
        if (down != pushed) {
            pushed = down;
            contact.push(down);
            if (coinAcceptor) {
                contact.push(false);
            }
        }
    }

    @Override
    public void setStuck(boolean stuck) {
        contact.setStuck(stuck);
    }
}
