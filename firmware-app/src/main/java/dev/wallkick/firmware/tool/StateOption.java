package dev.wallkick.firmware.tool;

import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;
import picocli.CommandLine.ScopeType;

/** The {@code --state} option, with one default for every command that has it. */
final class StateOption {
    private static final String INSTALLED_FOLDER = "/var/lib/wallkick";

    @Option(
            names = "--state",
            paramLabel = "DIR",
            scope = ScopeType.INHERIT,
            description = "The folder of scores and replays. Default: $STATE_DIRECTORY, or " + INSTALLED_FOLDER + ".")
    private @Nullable Path given;

    Path folder() {
        return given != null ? given : defaultFolder(System.getenv("STATE_DIRECTORY"));
    }

    /** If a unit has several state folders, systemd joins them with colons. */
    static Path defaultFolder(@Nullable String fromSystemd) {
        return Path.of(
                fromSystemd == null || fromSystemd.isEmpty()
                        ? INSTALLED_FOLDER
                        : fromSystemd.split(":", 2)[0]);
    }
}
