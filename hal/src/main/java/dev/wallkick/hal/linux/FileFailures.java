package dev.wallkick.hal.linux;

import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.FileSystemException;
import java.nio.file.NoSuchFileException;

/** Puts back the system's words for a failure, which Java leaves out of the commonest exceptions. */
final class FileFailures {
    private FileFailures() {}

    static String reason(IOException failure) {
        if (failure instanceof AccessDeniedException) {
            return "Permission denied";
        }
        if (failure instanceof NoSuchFileException) {
            return "No such file or directory";
        }
        if (failure instanceof FileAlreadyExistsException) {
            return "Not a directory";
        }
        return String.valueOf(failure instanceof FileSystemException file ? file.getReason() : failure.getMessage());
    }
}
