package dev.wallkick.firmware.tool.doctor;

import dev.wallkick.firmware.tool.host.BootChange;
import dev.wallkick.firmware.tool.host.BootEdit;
import dev.wallkick.firmware.tool.host.CoreClock;
import dev.wallkick.hal.HardwareException;
import dev.wallkick.hal.display.Connection;
import dev.wallkick.hal.display.DisplaySettings;
import dev.wallkick.hal.input.HeaderPins;
import dev.wallkick.hal.linux.LinuxHost;
import java.nio.file.Files;
import java.util.List;

/** The checks of a display's SPI bus, its buffer and its clock. */
record SpiChecks(LinuxHost host, Findings findings) {
    void check(DisplaySettings display) {
        Connection wire = display.connection();
        checkDevice(wire);
        checkBuffer(display.spiBufferBytes());
        if (CoreClock.times(display)) {
            checkCoreClock(wire.ignoresCoreClock());
        }
        if (CoreClock.times(display) && wire.spiBus() != 0 && host.generation() < 5 && !host.isCard()) {
            findings.fail(
                    "SPI",
                    "On this Pi, SPI1 pauses within a frame, which garbles "
                            + display.type().key() + " LEDs.",
                    "Move their data wire to " + HeaderPins.describe(10) + ", and set spi_bus = 0.");
        }
    }

    private void checkDevice(Connection wire) {
        String device = "/dev/spidev" + wire.spiBus() + "." + wire.chipSelect();
        String line = wire.spiBus() == 0
                ? "dtparam=spi=on"
                : "dtoverlay=spi" + wire.spiBus() + "-" + (wire.chipSelect() + 1) + "cs";
        if (host.isCard()) {
            checkFile(BootChange.set(line));
            return;
        }
        try {
            host.requireSpi(wire.spiBus(), wire.chipSelect());
            findings.ok("SPI", device + (host.isAtHand() ? " opens" : " is there"));
        } catch (HardwareException failure) {
            if (Files.exists(host.path(device))) {
                findings.fail("SPI", failure);
            } else {
                findings.fail("SPI", "SPI is off: there is no " + device + ".", List.of(BootChange.set(line)));
            }
        }
    }

    private void checkFile(BootChange wanted) {
        if (new BootEdit(host, List.of(wanted)).isEmpty()) {
            findings.ok("SPI", "the boot files have " + wanted.text());
        } else {
            findings.fail("SPI", "The boot files lack " + wanted.text() + ".", List.of(wanted));
        }
    }

    private void checkBuffer(int needed) {
        String sizes = "spidev.bufsiz is " + host.spiBufferBytes() + ", and the display needs " + needed;
        if (needed <= host.spiBufferBytes() && host.read(LinuxHost.SPI_BUFFER).isEmpty() && !host.isCard()) {
            findings.unchecked(
                    "SPI buffer", "spidev is not loaded; its default is enough for the " + needed + " bytes");
        } else if (needed <= host.spiBufferBytes()) {
            findings.ok("SPI buffer", sizes);
        } else {
            findings.fail("SPI buffer", sizes + ".", List.of(BootChange.spiBuffer(needed)));
        }
    }

    private void checkCoreClock(boolean ignored) {
        CoreClock clock = new CoreClock(host);
        String fault = clock.fault();
        if (host.isCard() && fault == null) {
            findings.unchecked("core clock", "it is held on a Pi 3, and other boards have other speeds");
        } else if (host.isCard()) {
            findings.warn(
                    "core clock",
                    "On some boards it may move, and then the game will not start.",
                    "On the Pi: " + BootChange.HOW_TO_MAKE);
        } else if (fault == null) {
            findings.ok("core clock", clock.describe());
        } else if (ignored) {
            findings.warn("core clock", fault, clock.cure());
        } else {
            findings.fail("core clock", fault, clock.cure());
        }
    }
}
