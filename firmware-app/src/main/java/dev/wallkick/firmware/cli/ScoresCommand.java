package dev.wallkick.firmware.cli;

import dev.wallkick.firmware.store.ScoreListing;
import dev.wallkick.firmware.text.BadInputException;
import dev.wallkick.firmware.text.Problems;
import dev.wallkick.hal.linux.FolderStorage;
import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;

@Command(name = "scores", description = "List the saved scores. Changes nothing, and works while the cabinet runs.")
@SuppressWarnings("NullAway.Init") // picocli sets the fields.
final class ScoresCommand implements Callable<Integer> {
    @Spec
    private CommandSpec spec;

    @Mixin
    private StateOption state;

    @Option(names = "--json", description = "Print one JSON line for each score.")
    private boolean json;

    @Override
    public Integer call() throws BadInputException, IOException {
        Path folder = state.folder().toAbsolutePath();
        if (!Files.isDirectory(folder)) {
            throw Problems.ofFile(
                    folder.toString(),
                    "there is no such folder, or it is closed to this user",
                    "Give the cabinet's state folder with --state");
        }
        Path real = folder.toRealPath();
        ScoreListing listing = new ScoreListing(
                FolderStorage.readOnly(real), name -> real.resolve(name).toString());
        listing.warnings().forEach(spec.commandLine().getErr()::println);
        PrintWriter out = spec.commandLine().getOut();
        if (json) {
            listing.printJsonLines(out);
        } else {
            listing.printTables(out);
        }
        out.flush();
        return ExitCode.OK;
    }
}
