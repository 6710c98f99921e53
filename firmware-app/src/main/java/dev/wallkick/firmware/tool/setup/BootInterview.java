package dev.wallkick.firmware.tool.setup;

import dev.wallkick.firmware.config.Config;
import dev.wallkick.firmware.text.BadInputException;
import dev.wallkick.firmware.tool.doctor.Doctor;
import dev.wallkick.firmware.tool.host.BootChange;
import dev.wallkick.firmware.tool.host.BootEdit;
import dev.wallkick.firmware.tool.host.CoreClock;
import dev.wallkick.firmware.tool.host.Installation;
import dev.wallkick.hal.linux.LinuxHost;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** The wizard's questions about the boot files and the reboot. The answers before them wait in a file meanwhile. */
final class BootInterview {
    private static final String NEEDED = "These parts need the Pi to boot differently:";
    private static final String FOR_LESS_FLICKER = "The panel should flicker less if one of the Pi's four cores is kept"
            + " for refreshing it. That takes a reboot, and is optional:";

    private final Prompter prompter;
    private final Installation installation;
    private final LinuxHost host;
    private final Path config;
    private final Path unfinished;

    BootInterview(Prompter prompter, Installation installation, Path config) {
        this.prompter = prompter;
        this.installation = installation;
        this.config = config;
        host = installation.host();
        unfinished = Installation.unfinished(config);
    }

    /** The answers from before the reboot, if there are any and the person stands by them. */
    Optional<ConfigText> resume() throws BadInputException {
        String type;
        try {
            type = Config.load(unfinished).display().type().key();
        } catch (BadInputException absentOrDamaged) {
            return Optional.empty();
        }
        return prompter.confirm("\nCarry on with the " + type + " panel from before the reboot?")
                ? Optional.of(ConfigText.read(unfinished))
                : Optional.empty();
    }

    void forget() throws IOException {
        Files.deleteIfExists(unfinished);
    }

    /** Returns whether the LEDs may be lit now: not if the Pi must reboot first, nor if that would endanger them. */
    boolean prepare(ConfigDraft draft, boolean resumed) throws BadInputException, IOException {
        Config parts = draft.config();
        List<BootChange> changes = new ArrayList<>(Doctor.bootChanges(parts, host));
        // The panel's size is not known yet, and a second reboot would cost more than a roomy buffer does.
        if (!new BootEdit(host, changes).isEmpty() && CoreClock.times(parts.display())) {
            changes.add(roomyBuffer(0));
        }
        boolean changed = offer(NEEDED, changes);
        if (!resumed && parts.drivesHub75(host::path) && !BootChange.freesACore(host)) {
            changed |= offer(FOR_LESS_FLICKER, List.of(BootChange.FREE_CORE));
        }
        if (changed || !BootEdit.pending(host).isEmpty()) {
            reboot(draft);
            return false;
        }
        // A second display that the wizard lights is always a MAX7219.
        String danger = CoreClock.times(parts.display()) ? CoreClock.faultFor(parts, host) : null;
        if (danger == null) {
            return true;
        } else if (!prompter.confirm(danger + " Light them all the same, now and whenever the game runs?")) {
            prompter.say("Nothing was lit, and nothing was written.");
            return false;
        }
        new DisplayText(draft.answers()).write(DisplayText.MAIN, parts.display().ignoringCoreClock());
        return true;
    }

    /** Offers the cure for a panel that has proved too large for the SPI buffer. Returns whether it was taken. */
    boolean enlargeSpiBuffer(ConfigDraft draft, int bytes) throws BadInputException, IOException {
        boolean taken = host.isRaspberryPi() && offer(NEEDED, List.of(roomyBuffer(bytes)));
        if (taken) {
            reboot(draft);
        }
        return taken;
    }

    /** Never smaller than the buffer in use. */
    private BootChange roomyBuffer(int bytes) {
        return BootChange.spiBuffer(Math.max(bytes, host.spiBufferBytes()));
    }

    /** Returns whether any file was changed. */
    private boolean offer(String reason, List<BootChange> changes) throws BadInputException {
        BootEdit edit = new BootEdit(host, changes);
        if (edit.isEmpty()) {
            return false;
        }
        prompter.say("\n" + reason + "\n" + edit.describe());
        if (!prompter.confirm("Make these changes? A copy of each file is kept.")) {
            return false;
        }
        try {
            prompter.say(edit.apply());
            return true;
        } catch (IOException failure) {
            prompter.say("  " + failure.getMessage());
            return false;
        }
    }

    private void reboot(ConfigDraft draft) throws BadInputException, IOException {
        Files.writeString(unfinished, draft.answers().toString());
        installation.holdGameOverReboot(config);
        prompter.say("\nThe Pi must reboot. Then run this same command again, and it carries on from here."
                + " The game stays off until it has finished.");
        if (prompter.confirm("Reboot now?") && !installation.reboot()) {
            prompter.say("That did not work. Run \"sudo reboot\".");
        }
    }
}
