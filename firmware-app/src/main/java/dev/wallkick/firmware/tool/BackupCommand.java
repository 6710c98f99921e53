package dev.wallkick.firmware.tool;

import dev.wallkick.firmware.store.Archive;
import dev.wallkick.firmware.store.backup.Backup;
import dev.wallkick.firmware.store.backup.BackupWriter;
import dev.wallkick.firmware.text.BadInputException;
import dev.wallkick.hal.linux.FolderStorage;
import java.io.IOException;
import java.nio.file.Path;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

@Command(
        name = "backup",
        description = "Zip the scores, replays, audits and menu settings. Works while the cabinet runs.")
@SuppressWarnings("NullAway.Init") // picocli sets the fields.
final class BackupCommand implements Callable<Integer> {
    @Spec
    private CommandSpec spec;

    @Mixin
    private StateOption state;

    @Parameters(paramLabel = "FILE", description = "The zip to write.")
    private Path file;

    @Override
    public Integer call() throws BadInputException, IOException {
        SavedState saved = SavedState.existing(state.folder());
        saved.warnings().forEach(spec.commandLine().getErr()::println);
        BackupWriter.write(saved.folder(), FolderStorage.readOnly(saved.folder()), file);
        try (Backup written = Backup.open(file);
                Archive archive = SavedState.archive(written, written::pathOf)) {
            long scores = archive.games();
            spec.commandLine().getOut().println("Backed up " + counted(scores) + " to " + file + ".");
        }
        return ExitCode.OK;
    }

    static String counted(long scores) {
        return scores + (scores == 1 ? " score" : " scores");
    }
}
