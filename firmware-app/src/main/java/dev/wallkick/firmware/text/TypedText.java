package dev.wallkick.firmware.text;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import com.glaforge.i18n.io.CharsetToolkit;
import java.nio.charset.Charset;
import java.nio.file.Path;
import java.util.Arrays;

/** Reads a file that a person typed, however the editor saved it, into text whose lines end in {@code \n}. */
public final class TypedText {
    private TypedText() {}

    /** Reads at most one byte past the limit, so a huge file or an endless device is refused at once. */
    public static String read(Path file, int maxBytes) throws BadInputException {
        return decode(file.toString(), NamedFile.read(file, maxBytes), maxBytes);
    }

    /** Takes UTF-8, UTF-16 with its byte order mark, Latin-1, and any line ending. */
    public static String decode(String name, byte[] bytes, int maxBytes) throws BadInputException {
        NamedFile.checkSize(name, bytes, maxBytes);
        // The library does not look at the last six bytes that it is given.
        Charset charset = new CharsetToolkit(Arrays.copyOf(bytes, bytes.length + 6), ISO_8859_1).guessEncoding();
        String text = clean(new String(bytes, charset));
        int binary = text.indexOf('\0');
        if (binary >= 0) {
            int line = text.substring(0, binary).split("\n", -1).length;
            String fix = "Check that it is the right file, saved as plain text in UTF-8";
            throw Problems.ofLine(name, line, "", "this is not a text file", fix);
        }
        return text;
    }

    /** Drops what editors add unseen: byte order marks, no-break spaces, returns and DOS's end-of-file mark. */
    private static String clean(String text) {
        String clean = text.replace("\uFEFF", "")
                .replace('\u00A0', ' ')
                .replace("\r\n", "\n")
                .replace('\r', '\n');
        return clean.endsWith("\u001A") ? clean.substring(0, clean.length() - 1) : clean;
    }
}
