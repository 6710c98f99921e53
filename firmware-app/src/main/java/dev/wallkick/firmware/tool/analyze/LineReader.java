package dev.wallkick.firmware.tool.analyze;

import com.fasterxml.jackson.core.JsonFactory;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStream;
import java.io.Reader;
import org.jspecify.annotations.Nullable;

/** Reads a stream of any length line by line, in UTF-8 or UTF-16, and never holds more than one bounded line. */
final class LineReader {
    static final int MAX_CHARS = 256 * 1024;

    private static final char BYTE_ORDER_MARK = '\uFEFF';

    /** So built, its parsers read through a decoder, which it chooses from four bytes and so never stalls a pipe. */
    private static final JsonFactory DECODER = JsonFactory.builder()
            .disable(JsonFactory.Feature.CANONICALIZE_FIELD_NAMES)
            .build();

    private final Reader in;
    private boolean insideLongLine;
    private boolean afterReturn;

    LineReader(InputStream stream) throws IOException {
        in = new BufferedReader((Reader) DECODER.createParser(stream).getInputSource());
    }

    /** Returns null at the end. An overlong line comes back as soon as it passes the limit; its rest is skipped. */
    @Nullable
    String next() throws IOException {
        StringBuilder line = new StringBuilder();
        for (int next = in.read(); next >= 0; next = in.read()) {
            boolean endsLine = next == '\r' || (next == '\n' && !afterReturn);
            afterReturn = next == '\r';
            if (insideLongLine) {
                insideLongLine = !endsLine;
            } else if (endsLine) {
                return line.toString();
            } else if (next != '\n' && (next != BYTE_ORDER_MARK || !line.isEmpty())) {
                line.append((char) next);
                insideLongLine = line.length() > MAX_CHARS;
                if (insideLongLine) {
                    return line.toString();
                }
            }
        }
        return line.isEmpty() ? null : line.toString();
    }
}
