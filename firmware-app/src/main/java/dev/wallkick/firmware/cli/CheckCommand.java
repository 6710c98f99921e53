package dev.wallkick.firmware.cli;

import dev.wallkick.firmware.config.Config;
import dev.wallkick.firmware.text.BadInputException;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;

@Command(name = "check", description = "Check a config without touching hardware, and print every effective setting.")
@SuppressWarnings("NullAway.Init") // picocli sets the fields.
final class CheckCommand implements Callable<Integer> {
    @Spec
    private CommandSpec spec;

    @Option(names = "--config", required = true, paramLabel = "FILE", description = "The cabinet's config.")
    private Path file;

    @Override
    public Integer call() throws BadInputException {
        Config config = Config.load(file);
        for (String problem : config.skipped()) {
            spec.commandLine().getErr().println("skipped: " + problem);
        }
        for (String warning : config.warnings()) {
            spec.commandLine().getErr().println("warning: " + warning);
        }
        PrintWriter out = spec.commandLine().getOut();
        out.print(config.toml());
        out.flush();
        return ExitCode.OK;
    }
}
