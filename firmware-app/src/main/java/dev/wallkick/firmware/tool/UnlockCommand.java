package dev.wallkick.firmware.tool;

import dev.wallkick.firmware.config.Config;
import dev.wallkick.firmware.text.BadInputException;
import dev.wallkick.firmware.tool.host.Installation;
import dev.wallkick.firmware.visit.owner.ServiceCode;
import java.io.IOException;
import java.nio.file.Path;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;

@Command(name = "unlock", description = "Clear the service menu's code. Works while the cabinet runs.")
@SuppressWarnings("NullAway.Init") // picocli sets the fields.
final class UnlockCommand implements Callable<Integer> {
    @Spec
    private CommandSpec spec;

    @Mixin
    private StateOption state;

    @Option(
            names = "--config",
            paramLabel = "FILE",
            defaultValue = Installation.CONFIG,
            description = "The cabinet's config, which is not changed. Default: ${DEFAULT-VALUE}.")
    private Path file;

    @Override
    public Integer call() throws BadInputException, IOException {
        String configured = ServiceCode.text(Config.load(file).operator().serviceCode());
        spec.commandLine()
                .getOut()
                .println(SavedState.existing(state.folder())
                        .edit(spec.commandLine().getErr(), store -> {
                            ServiceCode.choose(store, configured, "");
                            return "The service menu now opens without a code. Set a new one there, under LOCK.";
                        }));
        return ExitCode.OK;
    }
}
