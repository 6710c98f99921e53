package dev.wallkick.firmware.internal.doctor;

import dev.wallkick.firmware.config.Config;
import dev.wallkick.firmware.sound.SoundSettings;
import dev.wallkick.hal.HardwareException;
import dev.wallkick.hal.Platform;
import dev.wallkick.hal.display.DisplaySettings;
import dev.wallkick.hal.display.DisplayType;
import dev.wallkick.hal.display.Hub75Board;
import dev.wallkick.hal.input.UsbSettings;
import dev.wallkick.hal.linux.LinuxHost;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;

/** Finds what would keep this machine from running a cabinet, and gives the line that mends each fault. */
public final class Examination {
    private final Config config;
    private final LinuxHost host;
    private final PrintWriter out;
    private final Findings findings;
    private final List<DisplaySettings> displays = new ArrayList<>();
    private final boolean usesSpi;
    private final boolean usesGpio;
    private final boolean usesBuzzer;

    public Examination(Config config, LinuxHost host, PrintWriter out) {
        this.config = config;
        this.host = host;
        this.out = out;
        this.findings = new Findings(out);
        displays.add(config.display());
        if (config.secondDisplay() != null) {
            displays.add(config.secondDisplay());
        }
        usesSpi = displays.stream().anyMatch(display -> !display.type().isNetwork());
        usesGpio =
                config.inputs().gpio().stream().anyMatch(panel -> !panel.pins().isEmpty());
        usesBuzzer = config.sound().pin() != SoundSettings.NO_BUZZER;
    }

    /**
     * Makes every check. Then, if the hardware is sound and free, shows the test pattern and the buttons for a time.
     *
     * @return whether no fault was found
     */
    public boolean examine(Path state, Platform platform, Duration liveTime) {
        config.warnings().forEach(warning -> findings.warn("config", warning));
        config.skipped().forEach(problem -> findings.warn("skipped", problem));
        checkBoard();
        boolean hardwareIsSound = findings.failures() == 0;
        AccessChecks access = new AccessChecks(host, findings);
        access.checkServiceGroups(neededGroups());
        config.inputs().usb().stream().map(UsbSettings::device).distinct().forEach(access::checkUsb);
        access.checkState(state);
        boolean running = access.isHeldByRunningCabinet(state);
        LiveTest live =
                hardwareIsSound && !running ? LiveTest.open(config.inputs(), displays, platform, findings) : null;
        findings.printSummary();
        if (live != null && !liveTime.isZero()) {
            live.run(liveTime, out);
        } else if (live != null) {
            out.println("For the test pattern and the buttons, run this in a terminal or add --live 30.");
        } else if (running) {
            out.println(
                    "A cabinet is running. To test the LEDs and buttons, first run \"sudo systemctl stop wallkick\".");
        }
        out.flush();
        return findings.failures() == 0;
    }

    private void checkBoard() {
        if (host.isRaspberryPi()) {
            findings.ok("board", host.model());
        } else if (usesSpi || usesGpio) {
            findings.fail(
                    "board",
                    "This is not a Raspberry Pi, and the config needs its " + (usesSpi ? "SPI." : "GPIO pins."),
                    "Run this on a Pi. Here, use the simulator, or a hub75 or ddp display with [usb] buttons.");
        } else {
            findings.ok("board", "not a Raspberry Pi, which this config does not need");
        }
        checkJava();
        if (host.isRaspberryPi()) {
            HeaderChecks header = new HeaderChecks(host, findings);
            displays.stream().filter(display -> !display.type().isNetwork()).forEach(header::checkSpi);
            header.checkPins(config.inputs().gpio(), displays);
            if (usesBuzzer) {
                header.checkBuzzer(config.sound());
            }
        } else if (usesBuzzer) {
            findings.warn("sound", "The buzzer needs a Pi, so the game is silent.", "Remove buzzer from [sound].");
        }
        displays.stream().filter(display -> display.type() == DisplayType.HUB75).forEach(this::checkHub75Sound);
    }

    private void checkJava() {
        try {
            if (usesSpi || usesGpio) {
                host.require64Bits();
            }
            findings.ok("Java", Runtime.version().feature() + " for " + host.architecture());
        } catch (HardwareException failure) {
            findings.fail("Java", failure);
        }
    }

    /** The HUB75 server times its pulses with the hardware that the sound driver takes. */
    private void checkHub75Sound(DisplaySettings display) {
        if (!HeaderChecks.hasOnBoardSound(host)) {
            findings.ok("sound", "no on-board sound driver is in the way of a HUB75 server");
            return;
        }
        String cause = "On-board sound (snd_bcm2835) is loaded, and breaks a HUB75 server on this Pi.";
        String fix = "Run \"echo blacklist snd_bcm2835 | sudo tee /etc/modprobe.d/hub75.conf\". "
                + BootConfig.add("dtparam=audio=off");
        boolean serverIsHere = display.connection().board() != Hub75Board.NONE
                || display.connection().isThisMachine();
        if (serverIsHere) {
            findings.fail("sound", cause, fix);
        } else {
            findings.warn("sound", cause, fix);
        }
    }

    private List<String> neededGroups() {
        List<String> groups = new ArrayList<>();
        if (usesGpio || usesBuzzer) {
            groups.add("gpio");
        }
        if (usesSpi) {
            groups.add("spi");
        }
        if (!config.inputs().usb().isEmpty()) {
            groups.add("input");
        }
        return groups;
    }
}
