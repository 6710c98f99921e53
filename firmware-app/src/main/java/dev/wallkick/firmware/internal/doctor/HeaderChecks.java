package dev.wallkick.firmware.internal.doctor;

import dev.wallkick.firmware.internal.boot.BootChange;
import dev.wallkick.firmware.internal.boot.BootConfig;
import dev.wallkick.firmware.internal.boot.CoreClock;
import dev.wallkick.firmware.internal.boot.OverlayPins;
import dev.wallkick.hal.HardwareException;
import dev.wallkick.hal.display.Connection;
import dev.wallkick.hal.display.DisplaySettings;
import dev.wallkick.hal.input.HeaderPins;
import dev.wallkick.hal.linux.LinuxHost;
import java.nio.file.Files;
import java.util.List;

/** The checks of what drives a Pi's header: SPI, its buffer and clock, and the buzzer's PWM. */
final class HeaderChecks {
    private static final int PWM_ON_ALT0_UP_TO = 13;

    private final LinuxHost host;
    private final Findings findings;

    HeaderChecks(LinuxHost host, Findings findings) {
        this.host = host;
        this.findings = findings;
    }

    void checkSpi(DisplaySettings display) {
        Connection wire = display.connection();
        checkDevice(wire);
        checkBuffer(display.spiBufferBytes());
        if (CoreClock.times(display)) {
            checkCoreClock();
        }
        if (CoreClock.times(display) && wire.spiBus() != 0 && host.generation() < 5) {
            findings.fail(
                    "SPI",
                    "On this Pi, SPI1 pauses within a frame, which garbles "
                            + display.type().key() + " LEDs.",
                    "Move their data wire to " + HeaderPins.describe(10) + ", and set spi_bus = 0.");
        }
    }

    private void checkDevice(Connection wire) {
        String device = "/dev/spidev" + wire.spiBus() + "." + wire.chipSelect();
        if (!Files.exists(host.path(device))) {
            String line = wire.spiBus() == 0
                    ? "dtparam=spi=on"
                    : "dtoverlay=spi" + wire.spiBus() + "-" + (wire.chipSelect() + 1) + "cs";
            findings.fail("SPI", "SPI is off: there is no " + device + ".", List.of(BootChange.set(line)));
            return;
        }
        try {
            host.requireSpi(wire.spiBus(), wire.chipSelect());
            findings.ok("SPI", device + " opens");
        } catch (HardwareException failure) {
            findings.fail("SPI", failure);
        }
    }

    private void checkBuffer(int needed) {
        String sizes = "spidev.bufsiz is " + host.spiBufferBytes() + ", and the display needs " + needed;
        if (needed <= host.spiBufferBytes()) {
            findings.ok("SPI buffer", sizes);
        } else {
            findings.fail("SPI buffer", sizes + ".", List.of(BootChange.spiBuffer(needed)));
        }
    }

    private void checkCoreClock() {
        CoreClock clock = new CoreClock(host);
        String fault = clock.fault();
        if (fault == null) {
            findings.ok("core clock", clock.describe());
        } else {
            findings.fail("core clock", fault, clock.cure());
        }
    }

    /** A pin that something else has taken is left to {@link PinChecks}. */
    void checkBuzzer(int pin) {
        String line = OverlayPins.of(new BootConfig(host)).get(pin);
        if (line != null && !line.startsWith("dtoverlay=pwm")) {
            return;
        }
        boolean hasSignal = line != null && host.hasPwm(pin);
        if (hasSignal) {
            findings.ok("sound", "the buzzer has PWM on " + HeaderPins.describe(pin));
        } else {
            findings.warn(
                    "sound",
                    HeaderPins.describe(pin) + " has no PWM signal, so the game is silent.",
                    List.of(BootChange.set(
                            "dtoverlay=pwm,pin=" + pin + ",func=" + (pin <= PWM_ON_ALT0_UP_TO ? 4 : 2))));
        }
        // The driver stays loaded when its card is off, so the card is what counts.
        if (host.generation() < 5 && host.read("/proc/asound/cards").contains("[Headphones")) {
            findings.warn(
                    "sound",
                    "On-board sound can take the PWM hardware from the buzzer.",
                    List.of(BootChange.set("dtparam=audio=off")));
        }
    }
}
