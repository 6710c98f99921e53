package dev.wallkick.firmware.text;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.AccessDeniedException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;

/** Opens a file that a person named, and says in plain words why when it cannot. */
public final class NamedFile {
    private static final int KIB = 1024;

    private NamedFile() {}

    public static InputStream open(Path file) throws BadInputException {
        if (Files.isDirectory(file)) {
            throw Problems.ofFile(file.toString(), "this is a folder", "Name a file in it");
        }
        try {
            return Files.newInputStream(file);
        } catch (IOException failure) {
            throw refusal(file.toString(), failure);
        }
    }

    /** Reads at most one byte past the limit, so a huge file or an endless device is refused at once. */
    public static byte[] read(Path file, int maxBytes) throws BadInputException {
        try (InputStream in = open(file)) {
            byte[] bytes = in.readNBytes(maxBytes + 1);
            checkSize(file.toString(), bytes, maxBytes);
            return bytes;
        } catch (IOException failure) {
            throw refusal(file.toString(), failure);
        }
    }

    static void checkSize(String name, byte[] bytes, int maxBytes) throws BadInputException {
        if (bytes.length > maxBytes) {
            String limit = maxBytes % KIB == 0 ? maxBytes / KIB + " KiB" : maxBytes + " bytes";
            throw Problems.ofFile(name, "the file is larger than " + limit, "Check that it is the right file");
        }
    }

    private static BadInputException refusal(String name, IOException failure) {
        if (failure instanceof NoSuchFileException) {
            return Problems.ofFile(name, "there is no such file", "Check its name and folder");
        } else if (failure instanceof AccessDeniedException) {
            return Problems.ofFile(name, "this user may not read the file", "Allow it with chmod a+r");
        }
        String reason = String.valueOf(failure.getMessage()).replace(name + ": ", "");
        return Problems.ofFile(name, "the file cannot be read (" + reason + ")", "Check its name and its disk");
    }
}
