package dev.wallkick.firmware.tool.doctor;

import dev.wallkick.firmware.config.Config;
import dev.wallkick.firmware.config.Hub75Server;
import dev.wallkick.firmware.sound.SoundSettings;
import dev.wallkick.firmware.tool.host.BootChange;
import dev.wallkick.firmware.tool.host.BootConfig;
import dev.wallkick.firmware.tool.host.KernelPins;
import dev.wallkick.firmware.tool.host.OverlayPins;
import dev.wallkick.firmware.tool.host.SparePins;
import dev.wallkick.hal.display.DisplaySettings;
import dev.wallkick.hal.input.GpioSettings;
import dev.wallkick.hal.input.HeaderPins;
import dev.wallkick.hal.linux.LinuxHost;
import java.nio.file.Files;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;

/** Finds the cabinet's pins that config.txt gives away, or that the running kernel has given to a driver. */
final class PinChecks {
    /**
     * What the cabinet has on a pin.
     *
     * @param driver that may rightly hold the pin for it, or empty
     * @param canMove whether its wire could go to another pin instead
     */
    private record Use(String name, String driver, boolean canMove) {
        boolean isServedBy(String holder) {
            return !driver.isEmpty() && holder.matches(".*[=.]" + driver + ".*");
        }
    }

    private final Map<Integer, String> byLine;
    private final List<String> unknownLines;
    private final Optional<Map<Integer, String>> byKernel;
    private final LinuxHost host;
    private final Findings findings;

    PinChecks(LinuxHost host, Findings findings) {
        BootConfig boot = new BootConfig(host);
        byLine = OverlayPins.of(boot);
        unknownLines = OverlayPins.unknown(boot);
        byKernel = KernelPins.of(host);
        this.host = host;
        this.findings = findings;
    }

    void check(Config config, List<DisplaySettings> displays) {
        int failuresBefore = findings.failures();
        Map<Integer, Use> uses = usesOf(config, displays);
        SparePins heldBack = SparePins.heldBack(config, host);
        if (heldBack != null) {
            findings.fail("pins", heldBack.fault(), List.of(heldBack.cure()));
            displays.forEach(display -> display.sparePins().forEach(uses::remove));
        }
        uses.forEach(this::checkPin);
        if (uses.isEmpty() || findings.failures() > failuresBefore) {
            return;
        }
        if (byKernel.isPresent()) {
            findings.ok("pins", "the kernel has given none of the cabinet's pins to another driver");
        } else if (!Files.isReadable(host.path(BootConfig.FILE))) {
            findings.unchecked("pins", "neither the kernel nor " + BootConfig.FILE + " can be read");
        } else if (unknownLines.isEmpty()) {
            findings.ok("pins", "no line of config.txt takes a pin that the cabinet uses; the kernel would not say");
        } else {
            findings.warn(
                    "pins",
                    String.join(" and ", unknownLines) + " may take pins, and the kernel would not say which.",
                    "Run this with sudo, or look the overlay up in /boot/firmware/overlays/README.");
        }
    }

    private static Map<Integer, Use> usesOf(Config config, List<DisplaySettings> displays) {
        Map<Integer, Use> uses = new TreeMap<>();
        for (GpioSettings panel : config.inputs().gpio()) {
            panel.pins().forEach((button, pin) -> uses.put(pin, new Use("the " + button.key() + " button", "", true)));
        }
        for (DisplaySettings display : displays) {
            String driver = display.type().isNetwork() ? "" : "spi";
            display.pins().forEach((pin, use) -> uses.putIfAbsent(pin, new Use("the display's " + use, driver, false)));
        }
        Hub75Server server = config.hub75Server();
        if (server != null) {
            server.extraPins().forEach(pin -> uses.put(pin, new Use("a parallel HUB75 chain", "", false)));
        }
        if (config.sound().pin() != SoundSettings.NO_BUZZER) {
            uses.put(config.sound().pin(), new Use("the buzzer", "pwm", true));
        }
        return uses;
    }

    private void checkPin(int pin, Use use) {
        String start = HeaderPins.describe(pin) + " is for " + use.name() + ", but ";
        String line = byLine.get(pin);
        String device = byKernel.orElse(Map.of()).get(pin);
        if (line != null && !use.isServedBy(line)) {
            String cause = start + "config.txt gives it to the kernel.";
            List<BootChange> removal = List.of(BootChange.remove(line));
            if (use.canMove()) {
                findings.fail("pins", cause, BootChange.advice(removal) + " Or move the wire to another pin.");
            } else {
                findings.fail("pins", cause, removal);
            }
        } else if (device != null && !use.isServedBy(device)) {
            findings.fail(
                    "pins",
                    start + "the kernel has given it to " + device + ".",
                    "Remove the HAT or the line of config.txt that asks for it"
                            + (unknownLines.isEmpty() ? "" : " (" + String.join(" or ", unknownLines) + "?)")
                            + ", and reboot." + (use.canMove() ? " Or move the wire to another pin." : ""));
        }
    }
}
