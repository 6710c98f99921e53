package dev.wallkick.firmware.analysis;

import java.io.BufferedInputStream;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.Reader;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import org.jspecify.annotations.Nullable;

/** Reads a stream of any length line by line, in UTF-8 or UTF-16, and never holds more than one bounded line. */
final class LineReader {
    static final int MAX_CHARS = 256 * 1024;

    private static final char BYTE_ORDER_MARK = '\uFEFF';

    private final Reader in;
    private boolean insideLongLine;
    private boolean afterReturn;

    LineReader(InputStream stream) throws IOException {
        InputStream bytes = new BufferedInputStream(stream);
        in = new BufferedReader(new InputStreamReader(bytes, sniffCharset(bytes)));
    }

    private static Charset sniffCharset(InputStream bytes) throws IOException {
        bytes.mark(2);
        int first = bytes.read();
        int second = bytes.read();
        bytes.reset();
        if (first == 0 || (first == 0xFE && second == 0xFF)) {
            return StandardCharsets.UTF_16BE;
        }
        return second == 0 || (first == 0xFF && second == 0xFE) ? StandardCharsets.UTF_16LE : StandardCharsets.UTF_8;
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
