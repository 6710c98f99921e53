package dev.wallkick.sim;

import dev.wallkick.hal.HardwareException;
import dev.wallkick.hal.linux.FolderStorage;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.Locale;
import java.util.Map;

/** Where the window keeps scores, replays and keys unless it is told otherwise. */
final class StateFolder {
    private static final String NAME = "wallkick-sim";
    private static final int MOST_WINDOWS = 20;

    private StateFolder() {}

    static Path forThisUser() {
        return on(System.getProperty("os.name"), Path.of(System.getProperty("user.home")), System.getenv());
    }

    static Path on(String system, Path home, Map<String, String> environment) {
        String lowerCase = system.toLowerCase(Locale.ROOT);
        if (lowerCase.startsWith("mac")) {
            return home.resolve("Library/Application Support").resolve(NAME);
        }
        boolean windows = lowerCase.startsWith("windows");
        String chosen = environment.getOrDefault(windows ? "LOCALAPPDATA" : "XDG_STATE_HOME", "");
        Path usual = home.resolve(windows ? "AppData/Local" : ".local/state");
        return (chosen.isEmpty() ? usual : Path.of(chosen)).resolve(NAME);
    }

    /** One cabinet has a folder at a time, so each further window keeps its scores in a numbered one beside it. */
    static FolderStorage openFree(Path usual, PrintWriter notices) throws HardwareException {
        for (int window = 1; ; window++) {
            Path folder = window == 1 ? usual : Path.of(usual + "-" + window);
            try {
                FolderStorage storage = FolderStorage.open(folder);
                if (window > 1) {
                    notices.println(
                            "Another window has " + usual + ", so this one keeps its scores in " + folder + ".");
                }
                return storage;
            } catch (HardwareException taken) {
                if (window == MOST_WINDOWS) {
                    throw taken;
                }
            }
        }
    }
}
