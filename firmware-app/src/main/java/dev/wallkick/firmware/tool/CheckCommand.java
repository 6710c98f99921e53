package dev.wallkick.firmware.tool;

import dev.wallkick.firmware.config.Config;
import dev.wallkick.firmware.config.Hub75Server;
import dev.wallkick.firmware.text.BadInputException;
import dev.wallkick.firmware.tool.host.Installation;
import dev.wallkick.hal.linux.LinuxHost;
import java.nio.file.Path;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(name = "check", description = "Check a config without touching hardware, and print it with its defaults.")
final class CheckCommand extends Subcommand {
    private static final Path INSTALLED_CONFIG = Path.of(Installation.CONFIG);

    @Option(names = "--config", paramLabel = "FILE", description = "The cabinet's config. Default: ${DEFAULT-VALUE}.")
    private Path file = INSTALLED_CONFIG;

    @Mixin
    private StateOption state = new StateOption();

    @Option(names = "--server-flags", description = "Print only the flags that [hub75] gives the panel's server.")
    private boolean serverFlags;

    @Override
    public Integer call() throws BadInputException {
        Flags.atMostOne(spec, "--server-flags", "--state");
        if (serverFlags) {
            return printServerFlags();
        }
        Config config = Config.load(file);
        for (String problem : config.skipped()) {
            err().println("skipped: " + problem);
        }
        for (String warning : config.warnings()) {
            err().println("warning: " + warning);
        }
        Hub75Server server = config.hub75Server();
        if (server != null) {
            server.obstacle(LinuxHost.current()::path)
                    .ifPresent(obstacle -> err().println("warning: " + file + ": hub75: " + obstacle));
        }
        // The usual state folder belongs to the installed cabinet, and says nothing of another config.
        if (file.equals(INSTALLED_CONFIG) || spec.commandLine().getParseResult().hasMatchedOption("--state")) {
            MenuOverrides.describe(config, state.folder()).forEach(err()::println);
        }
        out().print(config.toml());
        out().flush();
        return ExitCode.OK;
    }

    private int printServerFlags() throws BadInputException {
        Hub75Server server = Hub75Command.configured(file);
        if (server != null) {
            out().println(server.flags());
            return ExitCode.OK;
        }
        err().println(file + " has no [hub75] table, so it asks for no server.");
        return ExitCode.SOFTWARE;
    }
}
