package dev.wallkick.firmware.tool;

import dev.wallkick.firmware.config.Config;
import dev.wallkick.firmware.config.ConfigReading;
import dev.wallkick.firmware.config.Hub75Server;
import dev.wallkick.firmware.text.BadInputException;
import dev.wallkick.firmware.tool.host.Installation;
import dev.wallkick.hal.linux.LinuxHost;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;

@Command(name = "check", description = "Check a config without touching hardware, and print it with its defaults.")
@SuppressWarnings("NullAway.Init") // picocli sets the fields.
final class CheckCommand implements Callable<Integer> {
    private static final Path INSTALLED_CONFIG = Path.of(Installation.CONFIG);

    @Spec
    private CommandSpec spec;

    @Option(names = "--config", paramLabel = "FILE", description = "The cabinet's config. Default: ${DEFAULT-VALUE}.")
    private Path file = INSTALLED_CONFIG;

    @Mixin
    private StateOption state;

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
            spec.commandLine().getErr().println("skipped: " + problem);
        }
        for (String warning : config.warnings()) {
            spec.commandLine().getErr().println("warning: " + warning);
        }
        Hub75Server server = config.hub75Server();
        if (server != null) {
            server.obstacle(LinuxHost.current()::path)
                    .ifPresent(obstacle ->
                            spec.commandLine().getErr().println("warning: " + file + ": hub75: " + obstacle));
        }
        // The usual state folder belongs to the installed cabinet, and says nothing of another config.
        if (file.equals(INSTALLED_CONFIG) || spec.commandLine().getParseResult().hasMatchedOption("--state")) {
            MenuOverrides.describe(config, state.folder())
                    .forEach(spec.commandLine().getErr()::println);
        }
        PrintWriter out = spec.commandLine().getOut();
        out.print(config.toml());
        out.flush();
        return ExitCode.OK;
    }

    /** A mistake in another table does not stop the server, since the panel is where the cabinet shows its error. */
    private int printServerFlags() throws BadInputException {
        ConfigReading reading = ConfigReading.of(file);
        Hub75Server server = reading.hub75Server();
        if (server != null) {
            spec.commandLine().getOut().println(server.flags());
            return ExitCode.OK;
        }
        reading.config();
        spec.commandLine().getErr().println(file + " has no [hub75] table, so it asks for no server.");
        return ExitCode.SOFTWARE;
    }
}
