package dev.wallkick.firmware.tool.doctor;

import dev.wallkick.firmware.config.Config;
import dev.wallkick.firmware.config.Hub75Server;
import dev.wallkick.firmware.sound.SoundSettings;
import dev.wallkick.firmware.tool.host.BootChange;
import dev.wallkick.firmware.tool.host.BootEdit;
import dev.wallkick.firmware.visit.owner.OperatorSettings;
import dev.wallkick.hal.Clock;
import dev.wallkick.hal.HardwareException;
import dev.wallkick.hal.Platform;
import dev.wallkick.hal.display.DisplaySettings;
import dev.wallkick.hal.linux.LinuxHost;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.Writer;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** Finds what would keep this machine from running a cabinet, and gives the line that mends each fault. */
public final class Doctor {
    private final Config config;
    private final LinuxHost host;
    private final PrintWriter out;
    private final Findings findings;
    private final List<DisplaySettings> displays = new ArrayList<>();
    private final boolean usesSpi;
    private final boolean usesGpio;
    private final boolean usesBuzzer;
    private boolean running;

    public Doctor(Config config, LinuxHost host, PrintWriter out) {
        this.config = config;
        this.host = host;
        this.out = out;
        this.findings = new Findings(host, out);
        displays.add(config.display());
        if (config.secondDisplay() != null) {
            displays.add(config.secondDisplay());
        }
        usesSpi = displays.stream().anyMatch(display -> !display.type().isNetwork());
        usesGpio =
                config.inputs().gpio().stream().anyMatch(panel -> !panel.pins().isEmpty());
        usesBuzzer = config.sound().pin() != SoundSettings.NO_BUZZER;
    }

    /** What config.txt and cmdline.txt need for this cabinet, as the checks would advise it. */
    public static List<BootChange> bootChanges(Config config, LinuxHost host) {
        Doctor silent = new Doctor(config, host, new PrintWriter(Writer.nullWriter()));
        silent.checkBoard();
        return silent.findings.changes();
    }

    /** Shows and makes the {@link #bootChanges}. */
    public static void mendBootFiles(Config config, LinuxHost host, PrintWriter out) throws IOException {
        BootEdit edit = new BootEdit(host, bootChanges(config, host));
        if (edit.isEmpty()) {
            out.println("The boot files need no change.");
        } else {
            out.println(edit.describe());
            out.println(edit.apply());
        }
        out.println();
    }

    /**
     * Makes every check. Then, if the hardware is sound and free, shows the test pattern and the buttons for a time.
     *
     * @return whether no fault was found
     */
    public boolean examine(Path state, Platform platform, Duration liveTime) {
        LiveTest live = check(state, platform);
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

    /** Makes every check, and lights nothing. */
    public void diagnose(Path state, Platform platform) {
        check(state, platform);
    }

    /** Returns the live test, if the hardware is sound and free. */
    private @Nullable LiveTest check(Path state, Platform platform) {
        config.warnings().forEach(warning -> findings.warn("config", warning));
        config.skipped().forEach(problem -> findings.warn("skipped", problem));
        checkBoard();
        Hub75Checks hub75 = new Hub75Checks(host, findings);
        for (DisplaySettings display : hub75Displays()) {
            Hub75Server ours = display.equals(config.display()) ? config.hub75Server() : null;
            hub75.checkServer(display.connection(), ours, platform);
        }
        displays.stream()
                .filter(display -> display.type().isNetwork() && !display.type().needsHub75Server())
                .forEach(display -> findings.unchecked(
                        "display",
                        "only the test pattern shows whether "
                                + display.connection().host() + " listens"));
        boolean hardwareIsSound = findings.failures() == 0;
        if (!config.sound().output().isEmpty() && !host.isCard()) {
            new SoundChecks(host, config.sound(), findings).checkSpeaker();
        }
        checkHours(platform.clock());
        AccessChecks access = new AccessChecks(host, findings);
        access.checkServiceGroups(neededGroups());
        UnaryOperator<String> taught = config.inputs().takesAnyPad()
                ? PadChecks.taughtIn(
                        host.path(state.toAbsolutePath().normalize().toString()), platform.clock())
                : model -> "";
        if (!host.isCard() && !config.inputs().usb().isEmpty()) {
            new PadChecks(host, findings, taught).check(config.inputs().usb());
        }
        access.checkState(state, platform.clock());
        running = host.isAtHand() && access.isHeldByRunningCabinet(state);
        LiveTest live = null;
        if (host.isAtHand() && hardwareIsSound && !running) {
            live = LiveTest.open(config, taught, displays, platform, findings);
        } else if (!host.isAtHand()) {
            findings.unchecked("start-up", "--root opens no pin or display");
        } else {
            findings.unchecked("start-up", running ? "a cabinet has the pins" : "the faults above come first");
        }
        findings.printSummary();
        return live;
    }

    private void checkHours(Clock clock) {
        if (config.operator().openingHours().isEmpty()) {
            return;
        }
        if (!host.isAtHand()) {
            findings.unchecked("time", "opening_hours is ignored unless the Pi's kernel knows the time");
        } else if (clock.epochSeconds() == Clock.NO_DATE) {
            findings.warn(
                    "time",
                    OperatorSettings.HOURS_IGNORED,
                    "Give the Pi a network, or a hardware clock with a battery.");
        } else {
            findings.ok("time", "known, so opening_hours is kept");
        }
    }

    private void checkBoard() {
        if (host.isCard()) {
            findings.unchecked("board", "a card tells nothing of the Pi, its GPIO, its pads or its sound");
        } else if (host.isRaspberryPi()) {
            findings.ok("board", host.model());
        } else if (usesSpi || usesGpio) {
            findings.fail(
                    "board",
                    "This is not a Raspberry Pi, and the config needs its " + (usesSpi ? "SPI." : "GPIO pins."),
                    "Run this on a Pi. Here, use the simulator, or a hub75 or ddp display with [usb] buttons.");
        } else {
            findings.ok("board", "not a Raspberry Pi, which this config does not need");
        }
        if (host.isAtHand()) {
            findings.ok("Java", Runtime.version().feature() + " for " + host.architecture());
        } else {
            findings.unchecked("Java", "the one that runs this need not be the Pi's");
        }
        if (host.isRaspberryPi() || host.isCard()) {
            checkHeader();
        } else if (usesBuzzer) {
            findings.warn("sound", "The buzzer needs a Pi, so the game is silent.", "Remove buzzer from [sound].");
        }
    }

    private void checkHeader() {
        if (!BootEdit.pending(host).isEmpty()) {
            findings.fail("reboot", "The boot files have changed since this Pi started.", "Run \"sudo reboot\".");
        }
        SpiChecks spi = new SpiChecks(host, findings);
        displays.stream().filter(display -> !display.type().isNetwork()).forEach(spi::check);
        try {
            if (usesGpio && !host.isCard()) {
                host.requireGpio();
            }
        } catch (HardwareException failure) {
            findings.fail("GPIO", failure);
        }
        new PinChecks(host, findings).check(config, displays);
        SoundChecks sound = new SoundChecks(host, config.sound(), findings);
        sound.checkOverlay();
        if (usesBuzzer) {
            sound.checkBuzzer();
        }
        if (!config.drivesHub75(host::path)) {
            hub75Displays().forEach(display -> sound.checkBesideHub75(display.connection()));
        }
    }

    private List<DisplaySettings> hub75Displays() {
        return displays.stream()
                .filter(display -> display.type().needsHub75Server())
                .toList();
    }

    private List<String> neededGroups() {
        List<String> groups = new ArrayList<>();
        if (usesGpio || usesBuzzer || config.drivesHub75(host::path)) {
            groups.add("gpio");
        }
        if (usesSpi) {
            groups.add("spi");
        }
        if (!config.inputs().usb().isEmpty()) {
            groups.add("input");
        }
        if (!config.sound().output().isEmpty()) {
            groups.add("audio");
        }
        return groups;
    }
}
