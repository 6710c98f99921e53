package dev.wallkick.firmware.text;

import java.nio.file.Path;

/** Reads a file that a person typed, however the editor saved it, into text whose lines end in {@code \n}. */
public final class TypedText {
    private TypedText() {}

    /** Reads at most one byte past the limit, so a huge file or an endless device is refused at once. */
    public static String read(Path file, int maxBytes) throws BadInputException {
        return decode(file.toString(), NamedFile.read(file, maxBytes), maxBytes);
    }

    /** Takes UTF-8 and UTF-16 with or without a byte order mark, Latin-1, and any line ending. */
    public static String decode(String name, byte[] bytes, int maxBytes) throws BadInputException {
        NamedFile.checkSize(name, bytes, maxBytes);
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
