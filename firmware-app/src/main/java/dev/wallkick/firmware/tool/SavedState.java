package dev.wallkick.firmware.tool;

import dev.wallkick.firmware.store.Archive;
import dev.wallkick.firmware.store.Store;
import dev.wallkick.firmware.store.old.OldFiles.Depth;
import dev.wallkick.firmware.text.BadInputException;
import dev.wallkick.firmware.text.Problems;
import dev.wallkick.firmware.text.Progress;
import dev.wallkick.hal.Clock;
import dev.wallkick.hal.linux.FolderStorage;
import dev.wallkick.hal.linux.LinuxPlatform;
import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Files;
import java.nio.file.Path;

/** A cabinet's state folder as a command sees it, whether or not the cabinet is running. */
record SavedState(Path folder) {
    /** One change, which returns what to tell the owner. */
    interface Edit {
        String apply(Store store) throws BadInputException, IOException;
    }

    /** Questions to an archive. */
    interface Reader {
        void read(Archive archive) throws BadInputException, IOException;
    }

    static SavedState existing(Path given) throws BadInputException, IOException {
        Path folder = given.toAbsolutePath();
        if (!Files.isDirectory(folder)) {
            throw Problems.ofFile(
                    folder.toString(),
                    "there is no such folder, or it is closed to this user",
                    "Give the cabinet's state folder with --state");
        }
        return new SavedState(folder.toRealPath());
    }

    /** For counters and settings. It may lack the games of an earlier release. */
    Archive archive() throws BadInputException, IOException {
        return archive(Depth.GLANCE);
    }

    private Archive archive(Depth depth) throws BadInputException, IOException {
        Progress progress = Progress.start("Reading");
        try (progress) {
            return Archive.open(
                    FolderStorage.readOnly(folder), name -> folder.resolve(name).toString(), clock(), depth);
        }
    }

    /** A platform that has opened nothing needs no closing. */
    static Clock clock() {
        return LinuxPlatform.withoutState().clock();
    }

    /** Damage is reported last, since it may be the reading that finds it.  */
    void read(PrintWriter warnings, Reader reader) throws BadInputException, IOException {
        try (Archive archive = archive(Depth.WHOLE)) {
            reader.read(archive);
            archive.requireSoundCopy();
            archive.warnings().forEach(warnings::println);
        }
    }

    /** The change is on the disk on return, and a running cabinet shows it within a second or so. */
    String edit(PrintWriter warnings, Edit edit) throws BadInputException, IOException {
        return edit(Progress.start("Saving"), warnings, edit);
    }

    /** As that, and ends the progress before it prints. */
    String edit(Progress progress, PrintWriter warnings, Edit edit) throws BadInputException, IOException {
        Store store;
        String outcome;
        try (progress;
                FolderStorage storage = FolderStorage.visit(folder)) {
            store = Store.visit(storage, clock());
            requireNoProblem(store.problems().isEmpty(), store);
            outcome = edit.apply(store);
            requireNoProblem(store.worker().flush(), store);
        }
        store.problems().forEach(warnings::println);
        return outcome;
    }

    private static void requireNoProblem(boolean allIsWell, Store store) throws IOException {
        if (!allIsWell) {
            throw new IOException(String.join(System.lineSeparator(), store.problems()));
        }
    }
}
