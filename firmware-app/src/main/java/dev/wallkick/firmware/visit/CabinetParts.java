package dev.wallkick.firmware.visit;

import dev.wallkick.firmware.render.theme.LookSettings;
import dev.wallkick.firmware.render.theme.Theme;
import dev.wallkick.firmware.sound.Sound;
import dev.wallkick.firmware.store.Store;
import dev.wallkick.firmware.visit.owner.Adjustments;
import dev.wallkick.firmware.visit.owner.Faults;
import dev.wallkick.firmware.visit.owner.IdleDimmer;
import dev.wallkick.hal.Switches;
import dev.wallkick.hal.input.Teaching;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * The panel that a {@link Flow} draws on, and the rest of the cabinet that it works with.
 *
 * @param themes finds any theme that the service menu offers, by name
 * @param teaching null unless pads are taken as they come
 * @param entropy where the seeds of games come from
 */
public record CabinetParts(
        int width,
        int height,
        boolean mono,
        LookSettings look,
        Function<String, Theme> themes,
        Sound sound,
        Store store,
        Adjustments adjustments,
        IdleDimmer dimmer,
        Faults faults,
        Switches switches,
        @Nullable Teaching teaching,
        long entropy) {}
