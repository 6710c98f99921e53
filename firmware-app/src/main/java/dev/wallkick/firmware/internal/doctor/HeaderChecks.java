package dev.wallkick.firmware.internal.doctor;

import dev.wallkick.firmware.sound.SoundSettings;
import dev.wallkick.hal.HardwareException;
import dev.wallkick.hal.display.Connection;
import dev.wallkick.hal.display.DisplaySettings;
import dev.wallkick.hal.display.DisplayType;
import dev.wallkick.hal.input.GpioSettings;
import dev.wallkick.hal.input.HeaderPins;
import dev.wallkick.hal.linux.LinuxHost;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** The checks of what hangs on a Pi's header: SPI, its buffer and clock, the pins and the buzzer. */
final class HeaderChecks {
    private static final int USUAL_SPI_BUFFER_BYTES = 65_536;
    private static final int PWM_ON_ALT0_UP_TO = 13;

    private final LinuxHost host;
    private final BootConfig boot;
    private final Map<Integer, String> overlayPins;
    private final Findings findings;

    HeaderChecks(LinuxHost host, Findings findings) {
        this.host = host;
        this.boot = new BootConfig(host);
        this.overlayPins = OverlayPins.of(boot);
        this.findings = findings;
    }

    void checkSpi(DisplaySettings display) {
        Connection wire = display.connection();
        try {
            host.requireSpi(wire.spiBus(), wire.chipSelect());
            findings.ok("SPI", "/dev/spidev" + wire.spiBus() + "." + wire.chipSelect() + " opens");
        } catch (HardwareException failure) {
            findings.fail("SPI", failure);
        }
        checkBuffer(display.spiBufferBytes());
        if (display.type() == DisplayType.WS2812 || display.type() == DisplayType.SK6812) {
            checkCoreClock();
        }
    }

    private void checkBuffer(int needed) {
        String sizes = "spidev.bufsiz is " + host.spiBufferBytes() + ", and the display needs " + needed;
        if (needed <= host.spiBufferBytes()) {
            findings.ok("SPI buffer", sizes);
        } else {
            findings.fail(
                    "SPI buffer",
                    sizes + ".",
                    "Add \"spidev.bufsiz=" + Math.max(needed, USUAL_SPI_BUFFER_BYTES)
                            + "\" to the end of the one line in /boot/firmware/cmdline.txt, and reboot.");
        }
    }

    /** Up to the Pi 4 the SPI clock is divided from the core's, which slows when the Pi is idle. */
    private void checkCoreClock() {
        if (host.generation() == 5) {
            findings.ok("core clock", "a Pi 5 needs no setting");
            return;
        }
        boolean pi4 = host.generation() == 4;
        int fastest = boot.number("core_freq", pi4 ? 500 : 400);
        int slowest = boot.number("core_freq_min", pi4 ? 200 : 250);
        if (fastest <= slowest || boot.number("force_turbo", 0) == 1) {
            findings.ok("core clock", "held at " + fastest + " MHz");
        } else {
            findings.warn(
                    "core clock",
                    "It moves between " + slowest + " and " + fastest + " MHz, which makes these LEDs flash white.",
                    pi4
                            ? BootConfig.add("core_freq=500", "core_freq_min=500")
                            : BootConfig.add("core_freq=250", "core_freq_min=250"));
        }
    }

    void checkPins(List<GpioSettings> panels, List<DisplaySettings> displays) {
        int failuresBefore = findings.failures();
        Map<Integer, String> users = new TreeMap<>();
        for (GpioSettings panel : panels) {
            panel.pins().forEach((button, pin) -> users.put(pin, "the " + button.key() + " button"));
        }
        if (!users.isEmpty()) {
            try {
                host.requireGpio();
            } catch (HardwareException failure) {
                findings.fail("GPIO", failure);
            }
        }
        for (DisplaySettings display : displays) {
            display.pins().forEach((pin, use) -> {
                if (!isOwnBus(display, pin)) {
                    users.put(pin, "the display's " + use);
                }
            });
        }
        users.forEach(this::checkPin);
        if (findings.failures() == failuresBefore) {
            findings.ok("pins", "no line of config.txt takes a pin that the cabinet uses");
        }
    }

    private boolean isOwnBus(DisplaySettings display, int pin) {
        return !display.type().isNetwork() && overlayPins.getOrDefault(pin, "").contains("=spi");
    }

    private void checkPin(int pin, String user) {
        String line = overlayPins.get(pin);
        if (line != null) {
            findings.fail(
                    "pins",
                    HeaderPins.describe(pin) + " is for " + user + ", but config.txt gives it to the kernel.",
                    BootConfig.remove(line) + ", or move one of the two.");
        }
    }

    void checkBuzzer(SoundSettings sound) {
        int pin = sound.pin();
        String overlay = overlayPins.getOrDefault(pin, "dtoverlay=pwm");
        if (!overlay.startsWith("dtoverlay=pwm")) {
            checkPin(pin, "the buzzer");
        } else if (!overlayPins.containsKey(pin) || !host.hasPwm(pin)) {
            findings.warn(
                    "sound",
                    HeaderPins.describe(pin) + " has no PWM signal, so the game is silent.",
                    BootConfig.add("dtoverlay=pwm,pin=" + pin + ",func=" + (pin <= PWM_ON_ALT0_UP_TO ? 4 : 2)));
        } else if (host.generation() < 5 && hasOnBoardSound(host)) {
            findings.warn(
                    "sound",
                    "On-board sound can take the PWM hardware from the buzzer.",
                    BootConfig.add("dtparam=audio=off"));
        } else {
            findings.ok("sound", "the buzzer has PWM on " + HeaderPins.describe(pin));
        }
    }

    static boolean hasOnBoardSound(LinuxHost host) {
        return host.read("/proc/modules").lines().anyMatch(module -> module.startsWith("snd_bcm2835 "));
    }
}
