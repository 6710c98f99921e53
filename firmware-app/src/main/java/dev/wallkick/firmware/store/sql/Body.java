package dev.wallkick.firmware.store.sql;

import java.util.HexFormat;

/**
 * Reads the JSON that {@code Facts} writes, which has no spaces and no quote inside a text. Having SQLite pick out each
 * value would take most of a long listing's time. What is missing or of another form reads as 0 or as empty.
 */
record Body(String json) {
    private static final int ESCAPE_LENGTH = 6;

    long number(String key) {
        int from = valueAt(key);
        int to = from;
        while (to < json.length() && (json.charAt(to) == '-' || Character.isDigit(json.charAt(to)))) {
            to++;
        }
        try {
            return to == from ? 0 : Long.parseLong(json, from, to, 10);
        } catch (NumberFormatException foreign) {
            return 0;
        }
    }

    int small(String key) {
        return (int) number(key);
    }

    int smallOr(int otherwise, String key) {
        return valueAt(key) == json.length() ? otherwise : small(key);
    }

    String text(String key) {
        int at = valueAt(key);
        StringBuilder text = new StringBuilder();
        for (int end = json.startsWith("\"", at) ? json.indexOf('"', ++at) : at; at < end; ) {
            boolean escaped = json.charAt(at) == '\\' && json.substring(at, end).matches("\\\\u\\p{XDigit}{4}.*");
            text.append(escaped ? (char) HexFormat.fromHexDigits(json, at + 2, at + ESCAPE_LENGTH) : json.charAt(at));
            at += escaped ? ESCAPE_LENGTH : 1;
        }
        return text.toString();
    }

    /** The end of the JSON, if there is no such key. */
    private int valueAt(String key) {
        for (int at = json.indexOf(key); at >= 0; at = json.indexOf(key, at + 1)) {
            if (json.startsWith("\"", at - 1) && json.startsWith("\":", at + key.length())) {
                return at + key.length() + 2;
            }
        }
        return json.length();
    }
}
