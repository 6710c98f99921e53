package dev.wallkick.firmware.text;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.AccessDeniedException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;

/** Reads a file that a person typed, however the editor saved it, into text whose lines end in {@code \n}. */
public final class TypedText {
    private static final int KIB = 1024;

    private TypedText() {}

    /** Reads at most one byte past the limit, so a huge file or an endless device is refused at once. */
    public static String read(Path file, int maxBytes) throws BadInputException {
        String name = file.toString();
        if (Files.isDirectory(file)) {
            throw Problems.ofFile(name, "this is a folder", "Name a file in it");
        }
        try (InputStream in = Files.newInputStream(file)) {
            return decode(name, in.readNBytes(maxBytes + 1), maxBytes);
        } catch (NoSuchFileException missing) {
            throw Problems.ofFile(name, "there is no such file", "Check its name and folder");
        } catch (AccessDeniedException denied) {
            throw Problems.ofFile(name, "this user may not read the file", "Allow it with chmod a+r");
        } catch (IOException failure) {
            String reason = String.valueOf(failure.getMessage()).replace(name + ": ", "");
            throw Problems.ofFile(name, "the file cannot be read (" + reason + ")", "Check its name and its disk");
        }
    }

    /** Takes UTF-8 and UTF-16 with or without a byte order mark, Latin-1, and any line ending. */
    public static String decode(String name, byte[] bytes, int maxBytes) throws BadInputException {
        if (bytes.length > maxBytes) {
            String limit = maxBytes % KIB == 0 ? maxBytes / KIB + " KiB" : maxBytes + " bytes";
            throw Problems.ofFile(name, "the file is larger than " + limit, "Check that it is the right file");
        }
        String text = Decoding.text(bytes);
        int binary = text.indexOf('\0');
        if (binary >= 0) {
            Problems problems = new Problems(name);
            int line = text.substring(0, binary).split("\n", -1).length;
            problems.add(line, "", "this is not a text file", "Check that it is the right file, saved as plain text");
            throw problems.refusal();
        }
        return text;
    }
}
