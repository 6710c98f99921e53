package dev.wallkick.firmware.setup;

import dev.wallkick.firmware.config.Config;
import dev.wallkick.firmware.internal.boot.BackedUpFile;
import dev.wallkick.firmware.text.BadInputException;
import dev.wallkick.hal.Platform;
import dev.wallkick.hal.display.DisplaySettings;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;

/** {@code wallkick setup}: lights LEDs, asks what appeared where, listens for each button and writes a config. */
public final class Wizard {
    private final Prompter prompter;
    private final Platform platform;
    private final Path usbFolder;
    private final DisplayInterview displayInterview;

    /** The folder lists the USB input devices, as {@code /dev/input/by-id} does. */
    public Wizard(Terminal terminal, Platform platform, Path usbFolder) {
        this.prompter = new Prompter(terminal);
        this.platform = platform;
        this.usbFolder = usbFolder;
        displayInterview = new DisplayInterview(prompter, platform);
    }

    /**
     * Returns false, having written nothing, if the person gives up.
     *
     * @throws BadInputException if the answers end or make no sense
     * @throws IOException if the display cannot be opened, or the file written
     */
    public boolean run(Path path) throws BadInputException, IOException {
        BackedUpFile file = BackedUpFile.at(path);
        prompter.say("This works out how your cabinet is wired, and writes " + path + " at the end.");
        prompter.say("If the game is running, stop it first: sudo systemctl stop wallkick");
        prompter.say("The first letters of an answer are enough. Ctrl-C leaves without writing.");
        Optional<DisplaySettings> display = displayInterview.run();
        if (display.isEmpty()) {
            prompter.say("Nothing was written.");
            return false;
        }
        ConfigText config = new ConfigText(display.get());
        try (ControlsInterview controls = new ControlsInterview(
                prompter, platform, usbFolder, display.get().pins().keySet())) {
            controls.addTo(config);
        }
        save(new KeptTables(path).appendTo(config.toString(), prompter), file, path);
        return true;
    }

    /** Darkens the panel. Any thread may call this, such as the one that handles Ctrl-C. */
    public void switchOff() {
        displayInterview.switchOff();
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
}
