package dev.wallkick.firmware.tool;

import dev.wallkick.firmware.store.backup.BackupWriter;
import dev.wallkick.firmware.text.BadInputException;
import dev.wallkick.firmware.text.Progress;
import dev.wallkick.hal.linux.FolderStorage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.attribute.FileOwnerAttributeView;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

@Command(
        name = "backup",
        description = "Zip the games, replays, audits and menu settings. Works while the cabinet runs.")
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
        saved.read(spec.commandLine().getErr(), archive -> {
            long games = archive.queries().games();
            try (Progress progress = Progress.start("Backing up")) {
                archive.reportTo(progress);
                new BackupWriter(archive, FolderStorage.readOnly(saved.folder()), SavedState.clock())
                        .write(file, folder -> {
                            try (FolderStorage empty = FolderStorage.visit(folder)) {
                                archive.copyTo(empty);
                            }
                            archive.requireSoundCopy();
                        });
            }
            giveToOwnerOf(saved.folder());
            spec.commandLine().getOut().println("Backed up " + counted(games) + " to " + file + ".");
        });
        return ExitCode.OK;
    }

    /** Whatever root leaves in the state folder must be the service's own. */
    private void giveToOwnerOf(Path folder) throws IOException {
        if ("root".equals(System.getProperty("user.name")) && file.toRealPath().startsWith(folder)) {
            Files.getFileAttributeView(file, FileOwnerAttributeView.class, LinkOption.NOFOLLOW_LINKS)
                    .setOwner(Files.getOwner(folder));
        }
    }

    static String counted(long scores) {
        return scores + (scores == 1 ? " score" : " scores");
    }
}
