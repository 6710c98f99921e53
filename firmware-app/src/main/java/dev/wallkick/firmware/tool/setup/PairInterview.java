package dev.wallkick.firmware.tool.setup;

import dev.wallkick.firmware.text.BadInputException;
import dev.wallkick.firmware.text.Words;
import dev.wallkick.firmware.tool.host.Bluez;
import dev.wallkick.firmware.tool.host.Bluez.Pad;
import dev.wallkick.hal.Clock;
import dev.wallkick.hal.HardwareException;
import dev.wallkick.hal.linux.LinuxHost;
import java.io.IOException;
import java.util.HashSet;
import java.util.Set;
import java.util.concurrent.TimeUnit;

/** {@code wallkick pair}, and the wizard's offer of it. */
public final class PairInterview {
    private static final int SEARCH_SECONDS = 45;
    /** A pad that does not announce its name is asked for it only after a round of the scan. */
    private static final int NAME_SECONDS = 20;

    private static final int CONNECT_SECONDS = 20;

    private final Prompter prompter;
    private final LinuxHost host;
    private final Clock clock;

    public PairInterview(Terminal terminal, LinuxHost host, Clock clock) {
        this.prompter = new Prompter(terminal);
        this.host = host;
        this.clock = clock;
    }

    /** Returns once a pad is bonded and the kernel has it, or else fails with the cause and the fix. */
    public void pair() throws BadInputException, IOException {
        try (Bluez bluez = new Bluez(host)) {
            prompter.say("""
                    Put the pad in pairing mode, so that its light flashes quickly.
                      PlayStation  hold Share (or Create) and PS together
                      Xbox         hold the small button on its front edge
                      8BitDo       choose D-input mode as its leaflet says, then hold its pair button
                    Looking for it...""");
            Pad pad = choose(bluez);
            prompter.say("Pairing...");
            awaitKernel(bluez.pair(pad));
            prompter.say(Words.quote(pad.name()) + " is paired. From now on it connects when you switch it on.");
        }
    }

    /** A failure costs none of the wizard's answers. */
    void offer() throws BadInputException {
        while (Bluez.hasAdapter(host) && prompter.confirm("Pair a Bluetooth pad now?")) {
            try {
                pair();
                return;
            } catch (IOException failure) {
                prompter.say("  " + failure.getMessage());
            }
        }
    }

    private Pad choose(Bluez bluez) throws BadInputException, IOException {
        Set<String> declined = new HashSet<>();
        Set<String> accepted = new HashSet<>();
        for (long began = clock.nanos(); !hasPassed(began, SEARCH_SECONDS); pause()) {
            for (Pad pad : bluez.pads()) {
                if (declined.contains(pad.path()) || !(pad.isNamed() || hasPassed(began, NAME_SECONDS))) {
                    continue;
                }
                if (!accepted.contains(pad.path())) {
                    boolean right = prompter.confirm("Is it " + Words.quote(pad.name()) + ", " + pad.address() + "?");
                    (right ? accepted : declined).add(pad.path());
                    began = clock.nanos();
                }
                if (accepted.contains(pad.path()) && !pad.paired()) {
                    return pad;
                } else if (accepted.contains(pad.path())) {
                    // BlueZ will not replace a key. The scan finds the pad again.
                    bluez.forget(pad);
                    break;
                }
            }
        }
        throw new HardwareException(
                bluez.isScanning()
                        ? "No " + (declined.isEmpty() ? "" : "other ") + "pad was found in " + SEARCH_SECONDS
                                + " seconds. Charge it, put it in pairing mode close to the Pi, and try again."
                        : "The adapter would not scan. Run \"sudo systemctl restart bluetooth\", and try again.");
    }

    private void awaitKernel(String address) throws HardwareException {
        long began = clock.nanos();
        while (host.controllers().stream()
                .noneMatch(device -> device.isForPlay() && device.address().equalsIgnoreCase(address))) {
            if (hasPassed(began, CONNECT_SECONDS)) {
                throw new HardwareException("It is paired, but has not connected as a gamepad. Switch it off and on."
                        + " If it has several modes, choose another and pair it again.");
            }
            pause();
        }
    }

    private boolean hasPassed(long began, int seconds) {
        return clock.nanos() - began >= TimeUnit.SECONDS.toNanos(seconds);
    }

    private void pause() {
        clock.sleepUntil(clock.nanos() + TimeUnit.SECONDS.toNanos(1));
    }
}
