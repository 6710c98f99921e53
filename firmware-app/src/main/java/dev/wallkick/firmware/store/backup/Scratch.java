package dev.wallkick.firmware.store.backup;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Objects;

/** A new folder of files that goes when it is closed, or when Ctrl-C ends the command. */
final class Scratch implements AutoCloseable {
    final Path folder;
    private final Thread onExit = new Thread(this::delete, "scratch");

    Scratch(Path parent) throws IOException {
        folder = Files.createTempDirectory(parent, ".wallkick-");
        Runtime.getRuntime().addShutdownHook(onExit);
    }

    @Override
    public void close() {
        delete();
        try {
            Runtime.getRuntime().removeShutdownHook(onExit);
        } catch (IllegalStateException exiting) {
            // It is running already.
        }
    }

    private void delete() {
        for (File file : Objects.requireNonNullElse(folder.toFile().listFiles(), new File[0])) {
            file.delete();
        }
        folder.toFile().delete();
    }
}
