package dev.wallkick.firmware.tool.setup;

import dev.wallkick.firmware.config.Config;
import dev.wallkick.firmware.text.BadInputException;
import dev.wallkick.firmware.tool.doctor.Doctor;
import dev.wallkick.firmware.tool.host.BackedUpFile;
import dev.wallkick.firmware.tool.host.Installation;
import dev.wallkick.firmware.tool.setup.LedProbe.SmallBufferException;
import dev.wallkick.hal.HardwareException;
import dev.wallkick.hal.Platform;
import dev.wallkick.hal.input.InputSettings;
import java.io.IOException;
import java.io.PrintWriter;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** {@code wallkick setup}: lights LEDs, asks what appeared where, listens for each button and writes a config. */
public final class Wizard {
    private final Prompter prompter;
    private final Platform platform;
    private final Path usbFolder;
    private final Installation installation;
    private final DisplayInterview displays;
    private final PairInterview pairing;
    private final Topic buttons = new Topic(this::askButtons, "gpio", "gpio2", "usb", "usb2", "controls.scheme");

    /** Asked first, since what was bought settles what the boot files need. Nothing can be lit or heard yet. */
    private final List<Topic> beforeReboot;

    private final List<Topic> afterReboot;

    /** The folder lists the USB input devices, as {@code /dev/input/by-id} does. */
    public Wizard(Terminal terminal, Platform platform, Path usbFolder, Installation installation) {
        this.prompter = new Prompter(terminal);
        this.platform = platform;
        this.usbFolder = usbFolder;
        this.installation = installation;
        PartsInterview parts = new PartsInterview(prompter, platform, installation);
        displays = new DisplayInterview(prompter, platform, installation);
        pairing = new PairInterview(terminal, installation.host(), platform.clock());
        beforeReboot = List.of(
                new Topic(parts::askPanel, "display", "hub75"),
                new Topic(parts::askSecondDisplay),
                new Topic(parts::askBuzzer, "sound.buzzer"),
                new Topic(parts::askSpeaker, "sound.output"));
        afterReboot = List.of(
                new Topic(displays::surveyMain),
                new Topic(displays::surveySecond),
                buttons,
                new Topic(new LockInterview(prompter)::ask));
    }

    /**
     * Returns false, having written no config, if the person gives up or the Pi must reboot first.
     *
     * @throws BadInputException if the answers end or make no sense
     * @throws IOException if the display cannot be opened, or the file written
     */
    public boolean run(Path path) throws BadInputException, IOException {
        BackedUpFile file = begin(path);
        BootInterview boot = new BootInterview(prompter, installation, path);
        List<Topic> topics =
                Stream.concat(beforeReboot.stream(), afterReboot.stream()).toList();
        Optional<ConfigText> earlier = boot.resume();
        do {
            ConfigDraft draft = new ConfigDraft(path, earlier.orElseGet(ConfigText::new), topics);
            try {
                ask(earlier.isPresent() ? List.of() : beforeReboot, draft);
                if (!boot.prepare(draft, earlier.isPresent())) {
                    return false;
                }
                ask(afterReboot, draft);
                save(draft.text(prompter::say), file, path);
                boot.forget();
                return true;
            } catch (SmallBufferException tooLarge) {
                if (boot.enlargeSpiBuffer(draft, tooLarge.bytes)) {
                    return false;
                }
                throw new HardwareException(String.valueOf(tooLarge.getMessage()), tooLarge);
            } catch (DeadEndException deadEnd) {
                prompter.say("\n" + deadEnd.getMessage());
                earlier = Optional.empty();
            }
        } while (prompter.confirm("Try again?"));
        prompter.say("Nothing was written.");
        return false;
    }

    /** Asks only for the buttons, and leaves the rest of the config as it was typed. */
    public void redoButtons(Path path) throws BadInputException, IOException {
        ConfigText rest = ConfigText.read(path);
        buttons.settings().forEach(rest::remove);
        if (rest.tables().isEmpty()) {
            throw new BadInputException(path + " describes no panel yet. Run this without --buttons.");
        }
        InputSettings left =
                Config.parse(path + ", without its buttons", rest.toString()).inputs();
        if (!left.gpio().isEmpty() || !left.usb().isEmpty()) {
            throw new BadInputException(path + " has buttons under no heading. Put them under one, such as [gpio].");
        }
        BackedUpFile file = begin(path);
        askButtons(new ConfigDraft(path, rest, List.of(buttons)));
        save(rest.toString(), file, path);
    }

    /** Darkens the panel. Any thread may call this, such as the one that handles Ctrl-C. */
    public void switchOff() {
        displays.switchOff();
    }

    private BackedUpFile begin(Path path) throws IOException {
        BackedUpFile file = BackedUpFile.at(path);
        prompter.say("This works out how your cabinet is wired, and writes " + path + " at the end.");
        prompter.say("The first letters of an answer are enough. Ctrl-C leaves without writing.");
        if (installation.stopGame()) {
            prompter.say("The game is stopped meanwhile.");
        }
        return file;
    }

    private static void ask(List<Topic> topics, ConfigDraft draft)
            throws BadInputException, IOException, DeadEndException {
        for (Topic topic : topics) {
            topic.questions().ask(draft);
        }
    }

    /** Listening on a pin would take it from whatever has it. */
    private void askButtons(ConfigDraft draft) throws BadInputException {
        Set<Integer> taken = draft.usedPins();
        taken.addAll(installation.takenPins().keySet());
        try (ControlsInterview controls = new ControlsInterview(prompter, platform, usbFolder, taken, pairing)) {
            controls.addTo(draft.answers());
        }
    }

    private void save(String text, BackedUpFile file, Path path) throws BadInputException, IOException {
        Optional<Path> copy;
        List<String> warnings;
        try {
            warnings = Config.parse(path.toString(), text).warnings();
            copy = file.replace(text.getBytes(StandardCharsets.UTF_8));
        } catch (BadInputException refusal) {
            showUnsaved(text);
            throw refusal;
        } catch (IOException failure) {
            showUnsaved(text);
            throw new IOException(path + " could not be written: " + failure.getMessage(), failure);
        }
        prompter.say("\nWrote " + path + "."
                + copy.map(kept -> " The old one is kept as " + kept + ".").orElse(""));
        warnings.forEach(warning -> prompter.say("Warning: " + warning));
    }

    private void showUnsaved(String text) {
        prompter.say("\nThe config was not saved. Here it is, to copy:\n\n" + text);
    }

    /** Prints the doctor's verdict on a new config, and starts the game. Returns false if it would not start. */
    public static boolean finish(Installation installation, Path file, Path state, Platform platform, PrintWriter out)
            throws BadInputException {
        installation.adopt(file);
        out.println("\nThe doctor's verdict:");
        try (platform) {
            new Doctor(Config.load(file), installation.host(), out).diagnose(state, platform);
        }
        return installation.startGame(file, out);
    }
}
