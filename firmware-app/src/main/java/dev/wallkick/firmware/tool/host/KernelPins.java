package dev.wallkick.firmware.tool.host;

import dev.wallkick.hal.input.HeaderPins;
import dev.wallkick.hal.linux.LinuxHost;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.regex.Pattern;

/** The pins that the running kernel has given to its drivers, whichever overlay or HAT asked for them. */
public final class KernelPins {
    /** A GPIO chip's own interface calls these pins free, so the pin controller is asked. Only root may. */
    private static final String CONTROLLERS = "/sys/kernel/debug/pinctrl";

    /** A pin's driver follows the colon, after "device" on controllers that refuse to share a pin. */
    private static final Pattern TAKEN =
            Pattern.compile("(?m)^pin (\\d{1,3}) \\(\\w+\\): (?:device )?(?!GPIO |UNCLAIMED|\\()(\\S+)");

    private KernelPins() {}

    /** For each BCM number that is taken, its driver's device, such as {@code fe203000.i2s}. Empty if it will not say. */
    public static Optional<Map<Integer, String>> of(LinuxHost host) {
        String[] controllers = host.path(CONTROLLERS).toFile().list((folder, name) -> name.contains(".gpio"));
        String listing = controllers == null || controllers.length != 1
                ? ""
                : host.read(CONTROLLERS + "/" + controllers[0] + "/pinmux-pins");
        Map<Integer, String> taken = new TreeMap<>();
        TAKEN.matcher(listing).results().forEach(pin -> taken.put(Integer.valueOf(pin.group(1)), pin.group(2)));
        taken.keySet().removeIf(pin -> pin > HeaderPins.MAX_BCM);
        // The controller holds some pins for itself only to give them a state at boot.
        taken.values().removeIf(device -> device.endsWith(".gpio"));
        return !listing.contains("pin ") ? Optional.empty() : Optional.of(taken);
    }
}
