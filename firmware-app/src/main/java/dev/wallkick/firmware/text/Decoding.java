package dev.wallkick.firmware.text;

import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;

/** Turns the bytes that editors write into clean text. */
final class Decoding {
    private static final char BYTE_ORDER_MARK = '\uFEFF';
    private static final char UNDECODABLE = '\uFFFD';
    private static final char NO_BREAK_SPACE = '\u00A0';
    private static final char DOS_END_OF_FILE = '\u001A';

    private Decoding() {}

    static String text(byte[] bytes) {
        String text;
        if (startsWith(bytes, 0xFE, 0xFF) || (bytes.length > 1 && bytes[0] == 0 && bytes[1] != 0)) {
            text = new String(bytes, StandardCharsets.UTF_16BE);
        } else if (startsWith(bytes, 0xFF, 0xFE) || (bytes.length > 1 && bytes[0] != 0 && bytes[1] == 0)) {
            text = new String(bytes, StandardCharsets.UTF_16LE);
        } else {
            text = lineByLine(bytes);
        }
        return clean(text);
    }

    private static boolean startsWith(byte[] bytes, int first, int second) {
        return bytes.length > 1 && bytes[0] == (byte) first && bytes[1] == (byte) second;
    }

    /** A comment added in an old editor is Latin-1 while the rest stays UTF-8, so each line is judged alone. */
    private static String lineByLine(byte[] bytes) {
        StringBuilder text = new StringBuilder(bytes.length);
        int start = 0;
        for (int end = 1; end <= bytes.length; end++) {
            if (end == bytes.length || bytes[end - 1] == '\n') {
                String line = slice(bytes, start, end, StandardCharsets.UTF_8);
                if (line.indexOf(UNDECODABLE) >= 0) {
                    int marks =
                            line.charAt(0) == BYTE_ORDER_MARK ? "\uFEFF".getBytes(StandardCharsets.UTF_8).length : 0;
                    line = slice(bytes, start + marks, end, StandardCharsets.ISO_8859_1);
                }
                text.append(line);
                start = end;
            }
        }
        return text.toString();
    }

    private static String slice(byte[] bytes, int start, int end, Charset charset) {
        return new String(bytes, start, end - start, charset);
    }

    private static String clean(String text) {
        StringBuilder clean = new StringBuilder(text.length());
        for (int i = 0; i < text.length(); i++) {
            char character = text.charAt(i);
            boolean last = i + 1 == text.length();
            switch (character) {
                case BYTE_ORDER_MARK -> {}
                case NO_BREAK_SPACE -> clean.append(' ');
                case '\r' -> clean.append(!last && text.charAt(i + 1) == '\n' ? "" : "\n");
                case DOS_END_OF_FILE -> clean.append(last ? "" : String.valueOf(character));
                default -> clean.append(character);
            }
        }
        return clean.toString();
    }
}
