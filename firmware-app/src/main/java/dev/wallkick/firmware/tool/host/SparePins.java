package dev.wallkick.firmware.tool.host;

import dev.wallkick.firmware.config.Config;
import dev.wallkick.hal.display.DisplaySettings;
import dev.wallkick.hal.input.HeaderPins;
import dev.wallkick.hal.linux.LinuxHost;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Switches on the pins of SPI0 that no display needs, and that the bus has until an overlay frees them. */
public record SparePins(String fault, BootChange cure) {
    /** Null if there are none, or config.txt has freed them. */
    public static @Nullable SparePins heldBack(Config config, LinuxHost host) {
        List<Integer> wanted = config.inputs().gpio().stream()
                .flatMap(panel -> panel.pins().values().stream())
                .filter(pin ->
                        displays(config).anyMatch(display -> display.sparePins().contains(pin)))
                .toList();
        if (wanted.isEmpty()) {
            return null;
        }
        List<Integer> held = OverlayPins.ofSpi0(new BootConfig(host));
        boolean bothSelects =
                displays(config).anyMatch(display -> display.sparePins().size() == 1);
        String line = "dtoverlay=spi0-" + (bothSelects ? 2 : 1) + "cs,no_miso";
        return wanted.stream()
                .filter(held::contains)
                .findFirst()
                .map(pin -> new SparePins(
                        HeaderPins.describe(pin) + " has a switch, but is SPI0's until " + line + " frees it.",
                        BootChange.set(line)))
                .orElse(null);
    }

    private static Stream<DisplaySettings> displays(Config config) {
        return Stream.concat(Stream.of(config.display()), Stream.ofNullable(config.secondDisplay()));
    }
}
