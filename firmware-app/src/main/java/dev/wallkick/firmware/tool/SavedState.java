package dev.wallkick.firmware.tool;

import dev.wallkick.firmware.store.ScoreListing;
import dev.wallkick.firmware.store.Store;
import dev.wallkick.firmware.text.BadInputException;
import dev.wallkick.firmware.text.Problems;
import dev.wallkick.hal.linux.FolderStorage;
import dev.wallkick.hal.linux.LinuxPlatform;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;

/** A cabinet's state folder as a command sees it, whether or not the cabinet is running. */
record SavedState(Path folder) {
    /** One change, which returns what to tell the owner. */
    interface Edit {
        String apply(Store store) throws BadInputException, IOException;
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

    ScoreListing listing() throws BadInputException, IOException {
        try (LinuxPlatform platform = LinuxPlatform.withoutState()) {
            return new ScoreListing(FolderStorage.readOnly(folder), this::pathOf, platform.clock());
        }
    }

    String pathOf(String name) {
        return folder.resolve(name).toString();
    }

    /** The change is on the disk on return, and a running cabinet shows it within a second or so. */
    String edit(Edit edit) throws BadInputException, IOException {
        try (LinuxPlatform platform = LinuxPlatform.withoutState();
                FolderStorage storage = FolderStorage.visit(folder)) {
            Store store = Store.visit(storage, platform.clock());
            requireNoProblem(store.problems().isEmpty(), store);
            String outcome = edit.apply(store);
            requireNoProblem(store.worker().flush(), store);
            return outcome;
        }
    }

    private static void requireNoProblem(boolean allIsWell, Store store) throws IOException {
        if (!allIsWell) {
            throw new IOException(String.join(System.lineSeparator(), store.problems()));
        }
    }
}
