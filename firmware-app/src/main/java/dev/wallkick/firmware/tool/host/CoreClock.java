package dev.wallkick.firmware.tool.host;

import dev.wallkick.firmware.config.Config;
import dev.wallkick.hal.HardwareException;
import dev.wallkick.hal.display.DisplaySettings;
import dev.wallkick.hal.linux.LinuxHost;
import java.io.IOException;
import java.nio.file.Files;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Up to the Pi 4 the SPI clock is divided from the core's, which slows when the Pi is idle. LEDs that read the length
 * of a pulse then take every 0 for a 1, and go full white whatever the current budget.
 */
public final class CoreClock {
    public static final String KEY = "ignore_core_clock";

    private static final String DANGER = "which can drive every LED white, past the current limit.";

    /** What the first run since the boot found. The service's folder is in memory. */
    private static final String FIRST_SEEN = "/run/wallkick/core-clock";

    private static final String HELD = "held";

    private final LinuxHost host;
    private final BootConfig boot;
    private final boolean pi4;
    private final int fastest;
    private final int slowest;
    private final boolean forced;

    public CoreClock(LinuxHost host) {
        this.host = host;
        boot = new BootConfig(host);
        pi4 = host.generation() == 4;
        int usual = pi4
                ? (boot.range("hdmi_enable_4kp60", 0).getMax() == 1 ? 550 : 500)
                : host.model().contains("Pi 2") ? 250 : 400;
        fastest =
                boot.range("core_freq", boot.range("gpu_freq", usual).getMax()).getMax();
        slowest = boot.range(
                        "core_freq_min",
                        boot.range("gpu_freq_min", pi4 ? 200 : 250).getMin())
                .getMin();
        forced = boot.range("force_turbo", 0).getMin() == 1
                || boot.range("core_freq_fixed", 0).getMin() == 1;
    }

    /** Whether this display's LEDs read the length of a pulse. */
    public static boolean times(@Nullable DisplaySettings display) {
        return display != null && display.type().isOneWire();
    }

    /** What endangers this cabinet's LEDs on this machine, if anything does. */
    public static @Nullable String faultFor(Config config, LinuxHost host) {
        return mattersTo(config, host) ? new CoreClock(host).fault() : null;
    }

    /** Notes how the clock stands, once a boot, so that a later edit of config.txt is not taken to be in force. */
    public static void remember(Config config, LinuxHost host) {
        if (mattersTo(config, host) && host.read(FIRST_SEEN).isEmpty()) {
            try {
                Files.writeString(host.path(FIRST_SEEN), faultFor(config, host) == null ? HELD : "moving");
            } catch (IOException notTheService) {
                // A cabinet that was started by hand goes by the files' dates.
            }
        }
    }

    private static boolean mattersTo(Config config, LinuxHost host) {
        return (times(config.display()) || times(config.secondDisplay())) && host.isRaspberryPi();
    }

    /** Fails unless these LEDs may be sent a frame. Even a black one can arrive as white. */
    public static void require(@Nullable DisplaySettings display, LinuxHost host) throws HardwareException {
        boolean matters =
                display != null && times(display) && !display.connection().ignoresCoreClock();
        String fault = matters && host.isRaspberryPi() ? new CoreClock(host).fault() : null;
        if (fault != null) {
            throw new HardwareException(
                    fault + " " + BootChange.HOW_TO_MAKE + " If you know better, give the display " + KEY + " = true.");
        }
    }

    public @Nullable String fault() {
        if (host.generation() == 5) {
            return null;
        } else if (slowest > fastest) {
            return "The core clock's least (" + slowest + " MHz) is above its most (" + fastest + " MHz), " + DANGER;
        } else if (slowest < fastest && !forced) {
            return "The core clock moves between " + slowest + " and " + fastest + " MHz, " + DANGER;
        }
        return awaitsReboot() ? "The core clock may move until the reboot, " + DANGER : null;
    }

    /** The firmware reads config.txt only as the Pi starts, and tells only privileged users what it found. */
    private boolean awaitsReboot() {
        String firstSeen = host.read(FIRST_SEEN);
        if (BootEdit.pending(host).contains("core_freq")) {
            return true;
        } else if (!firstSeen.isEmpty()) {
            return !firstSeen.equals(HELD);
        }
        return boot.lines().stream().map(BootConfig.Line::file).distinct().anyMatch(host::hasChangedSinceBoot);
    }

    /** How things stand when there is no {@link #fault}. */
    public String describe() {
        return host.generation() == 5 ? "a Pi 5 needs no setting" : "config.txt has it held at " + fastest + " MHz";
    }

    public List<BootChange> cure() {
        int held = pi4 ? 500 : 250;
        return List.of(
                new BootChange(BootChange.Kind.SET_FOR_BOARD, "core_freq=" + held),
                new BootChange(BootChange.Kind.SET_FOR_BOARD, "core_freq_min=" + held));
    }
}
