package dev.wallkick.firmware.screen;

import dev.wallkick.firmware.operator.Adjustments;
import dev.wallkick.firmware.operator.Faults;
import dev.wallkick.firmware.operator.IdleDimmer;
import dev.wallkick.firmware.render.LookSettings;
import dev.wallkick.firmware.sound.Sound;
import dev.wallkick.firmware.store.Store;
import dev.wallkick.hal.Switches;

/**
 * The panel that a {@link Flow} draws on, and the rest of the cabinet that it works with.
 *
 * @param entropy where the seeds of games come from
 */
public record FlowParts(
        int width,
        int height,
        boolean mono,
        LookSettings look,
        Sound sound,
        Store store,
        Adjustments adjustments,
        IdleDimmer dimmer,
        Faults faults,
        Switches switches,
        long entropy) {}
