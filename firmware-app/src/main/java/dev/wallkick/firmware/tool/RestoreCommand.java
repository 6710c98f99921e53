package dev.wallkick.firmware.tool;

import dev.wallkick.firmware.store.Archive;
import dev.wallkick.firmware.store.backup.Backup;
import dev.wallkick.firmware.text.BadInputException;
import dev.wallkick.firmware.text.Progress;
import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.concurrent.Callable;
import java.util.stream.Stream;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

@Command(name = "restore", description = "Merge a backup into the saved scores. Works while the cabinet runs.")
@SuppressWarnings("NullAway.Init") // picocli sets the fields.
final class RestoreCommand implements Callable<Integer> {
    @Spec
    private CommandSpec spec;

    @Mixin
    private StateOption state;

    @Parameters(paramLabel = "FILE", description = "A zip that backup wrote.")
    private Path file;

    @Override
    public Integer call() throws BadInputException, IOException {
        PrintWriter warnings = spec.commandLine().getErr();
        Path folder = state.folder().toAbsolutePath();
        boolean isNew = Files.notExists(folder);
        // The backup is opened before the state folder is touched, so that a refusal leaves no trace.
        try (Progress progress = Progress.start("Restoring");
                Backup backup = Backup.open(file);
                Archive archive = Archive.open(backup, backup::pathOf, SavedState.clock())) {
            archive.reportTo(progress);
            String added = new SavedState(folder)
                    .edit(progress, warnings, store -> BackupCommand.counted(store.restore(archive)));
            archive.warnings().forEach(warnings::println);
            spec.commandLine().getOut().println("Merged " + file + ", which added " + added + ".");
            return ExitCode.OK;
        } catch (IOException | BadInputException failure) {
            String[] left = folder.toFile().list();
            if (isNew && left != null && Stream.of(left).allMatch(".turn"::equals)) {
                Files.deleteIfExists(folder.resolve(".turn"));
                Files.delete(folder);
            }
            throw failure;
        }
    }
}
