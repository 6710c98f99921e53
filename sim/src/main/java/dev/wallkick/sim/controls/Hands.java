package dev.wallkick.sim.controls;

/** Whatever presses the cabinet's buttons. */
@FunctionalInterface
public interface Hands {
    void set(Control control, boolean down);
}
