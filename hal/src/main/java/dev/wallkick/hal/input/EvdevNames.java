package dev.wallkick.hal.input;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/**
 * Linux's names for the evdev codes. A line of their file holds a code, a prefix, and the names of that code and the
 * ones after it. Where a code has several names, slashes join them, and the usual one comes first.
 */
final class EvdevNames {
    static final EvdevNames KEYS = new EvdevNames("code_", Evdev.KEY_CODES);
    static final EvdevNames AXES = new EvdevNames("axis_", Evdev.AXIS_CODES);

    static {
        try (InputStream file = EvdevNames.class.getResourceAsStream("evdev-names.txt")) {
            String text = new String(Objects.requireNonNull(file).readAllBytes(), StandardCharsets.US_ASCII);
            for (String line : text.strip().split("\n", -1)) {
                String[] words = line.strip().split(" ", -1);
                (words[1].equals("abs_") ? AXES : KEYS).add(words);
            }
        } catch (IOException damagedJar) {
            throw new UncheckedIOException(damagedJar);
        }
    }

    private final String numberPrefix;
    private final int codeCount;
    private final Map<String, Integer> codes = new LinkedHashMap<>();

    private EvdevNames(String numberPrefix, int codeCount) {
        this.numberPrefix = numberPrefix;
        this.codeCount = codeCount;
    }

    private void add(String[] line) {
        for (int word = 2; word < line.length; word++) {
            for (String name : line[word].split("/", -1)) {
                codes.put(line[1] + name, Integer.parseInt(line[0]) + word - 2);
            }
        }
    }

    /** Returns -1 for a name that is unknown. */
    int code(String name) {
        if (!name.startsWith(numberPrefix)) {
            return codes.getOrDefault(name, -1);
        }
        try {
            int code = Integer.parseInt(name.substring(numberPrefix.length()));
            return code >= 0 && code < codeCount ? code : -1;
        } catch (NumberFormatException notANumber) {
            return -1;
        }
    }

    String name(int code) {
        for (Map.Entry<String, Integer> entry : codes.entrySet()) {
            if (entry.getValue() == code) {
                return entry.getKey();
            }
        }
        return numberPrefix + code;
    }

    List<String> names() {
        return new ArrayList<>(codes.keySet());
    }
}
