package dev.wallkick.sim.bench;

import dev.wallkick.sim.controls.Control;
import org.jspecify.annotations.Nullable;

/**
 * What is wrong with the simulated hardware.
 *
 * @param stuck the button that stays down, if any
 * @param miswired whether the main display is wired otherwise than the config says
 * @param unplugged whether the main display is unplugged
 */
public record Faults(boolean bouncing, @Nullable Control stuck, boolean miswired, boolean unplugged, boolean powerCut) {
    public static final Faults NONE = new Faults(false, null, false, false, false);
}
