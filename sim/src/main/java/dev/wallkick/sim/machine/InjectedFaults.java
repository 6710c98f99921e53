package dev.wallkick.sim.machine;

import dev.wallkick.sim.controls.Control;
import org.jspecify.annotations.Nullable;

/**
 * What is wrong with the simulated hardware.
 *
 * @param stuck the button that stays down, if any
 * @param miswired whether the main display is wired otherwise than the config says
 * @param unplugged whether the main display is unplugged
 */
public record InjectedFaults(
        boolean bouncing, @Nullable Control stuck, boolean miswired, boolean unplugged, boolean powerCut) {
    public static final InjectedFaults NONE = new InjectedFaults(false, null, false, false, false);
}
