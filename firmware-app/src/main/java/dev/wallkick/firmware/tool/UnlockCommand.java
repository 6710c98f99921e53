package dev.wallkick.firmware.tool;

import dev.wallkick.firmware.config.Config;
import dev.wallkick.firmware.text.BadInputException;
import dev.wallkick.firmware.tool.host.Installation;
import dev.wallkick.firmware.visit.owner.ServiceCode;
import java.io.IOException;
import java.nio.file.Path;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(name = "unlock", description = "Clear the service menu's code. Works while the cabinet runs.")
final class UnlockCommand extends Subcommand {
    @Mixin
    private StateOption state = new StateOption();

    @Option(
            names = "--config",
            paramLabel = "FILE",
            description = "The cabinet's config, which is not changed. Default: ${DEFAULT-VALUE}.")
    private Path file = Path.of(Installation.CONFIG);

    @Override
    public Integer call() throws BadInputException, IOException {
        String configured = ServiceCode.text(Config.load(file).operator().serviceCode());
        String outcome = SavedState.existing(state.folder()).edit(err(), store -> {
            ServiceCode.choose(store, configured, "");
            return "The service menu now opens without a code. Set a new one there, under LOCK.";
        });
        out().println(outcome);
        return ExitCode.OK;
    }
}
