package dev.wallkick.firmware.tool.doctor;

import dev.wallkick.firmware.tool.host.BootChange;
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
        try {
            host.requireSpi(wire.spiBus(), wire.chipSelect());
            findings.ok("SPI", device + (host.isAtHand() ? " opens" : " is there"));
        } catch (HardwareException failure) {
            String line = wire.spiBus() == 0
                    ? "dtparam=spi=on"
                    : "dtoverlay=spi" + wire.spiBus() + "-" + (wire.chipSelect() + 1) + "cs";
            if (Files.exists(host.path(device))) {
                findings.fail("SPI", failure);
            } else {
                findings.fail("SPI", "SPI is off: there is no " + device + ".", List.of(BootChange.set(line)));
            }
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
}
