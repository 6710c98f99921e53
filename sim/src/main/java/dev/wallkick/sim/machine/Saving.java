package dev.wallkick.sim.machine;

import dev.wallkick.firmware.text.Words;
import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;

/** Writes a file that the user asked for. */
public final class Saving {
    private Saving() {}

    /** The message of a failure is fit to show as it is. */
    public static void write(Path file, byte[] bytes) throws IOException {
        try {
            Files.write(file, bytes);
        } catch (IOException failure) {
            String problem = file + ": it cannot be saved (" + reason(failure) + "). Choose another name or folder.";
            throw new IOException(Words.printable(problem), failure);
        }
    }

    private static String reason(IOException failure) {
        if (failure instanceof NoSuchFileException) {
            return "there is no such folder";
        }
        if (failure instanceof AccessDeniedException) {
            return "this user may not write there";
        }
        return String.valueOf(failure instanceof FileSystemException named ? named.getReason() : failure.getMessage());
    }
}
