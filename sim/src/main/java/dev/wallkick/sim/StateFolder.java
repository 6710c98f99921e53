package dev.wallkick.sim;

import java.nio.file.Path;
import java.util.Locale;
import java.util.Map;

/** Where the window keeps scores, replays and keys unless it is told otherwise. */
final class StateFolder {
    private static final String NAME = "wallkick-sim";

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
}
