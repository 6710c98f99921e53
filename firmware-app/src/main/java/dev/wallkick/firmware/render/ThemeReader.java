package dev.wallkick.firmware.render;

import dev.wallkick.firmware.text.BadInputException;
import dev.wallkick.firmware.text.Problems;
import dev.wallkick.firmware.text.Words;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;

/** Reads one theme file: lines of {@code key = value} that change the standard theme. */
final class ThemeReader {
    private static final int VERSION = 1;
    private static final int MIN_STACK_PERCENT = 10;
    private static final int NOT_A_NUMBER = -1;
    private static final int LONGEST_NUMBER = 9;
    private static final String VERSION_KEY = "version";
    private static final String STACK_PERCENT_KEY = "stack_brightness";
    private static final String PATTERNS_KEY = "patterns";

    private final String file;
    private final Problems problems;
    private final Map<String, Integer> lineOfKey = new HashMap<>();
    private final int[] colours = Ink.standardColours();
    private int stackPercent = Theme.STANDARD_STACK_PERCENT;
    private boolean patterns;
    private int line;

    ThemeReader(String file) {
        this.file = file;
        this.problems = new Problems(file);
    }

    Theme read(String text) throws BadInputException {
        for (String typed : text.split("\n", -1)) {
            line++;
            String setting = typed.strip();
            if (!setting.isEmpty() && !setting.startsWith("#")) {
                readSetting(setting);
            }
        }
        problems.throwIfAny();
        if (lineOfKey.isEmpty()) {
            throw Problems.ofFile(file, "the theme sets nothing", "Add a line such as t = #D400E4");
        }
        return new Theme(name(), colours, stackPercent, patterns);
    }

    private void readSetting(String setting) throws BadInputException {
        int equals = setting.indexOf('=');
        if (equals <= 0) {
            problems.add(line, "", Words.quote(setting) + " is not a setting", "Write key = value, or # for a comment");
            return;
        }
        String key = Words.fold(setting.substring(0, equals));
        String value = bare(setting.substring(equals + 1).strip());
        Integer earlier = lineOfKey.putIfAbsent(key, line);
        if (earlier != null) {
            problems.add(line, key, "this was already given at line " + earlier, "Keep one of the two");
            return;
        }
        switch (key) {
            case VERSION_KEY -> checkVersion(value);
            case STACK_PERCENT_KEY -> readStackPercent(value);
            case PATTERNS_KEY -> readPatterns(value);
            default -> readInk(key, value);
        }
    }

    /** A value without its comment and quotes. A {@code #} that opens the value belongs to a colour. */
    private static String bare(String value) {
        boolean quoted = value.startsWith("\"") || value.startsWith("'");
        int comment = value.indexOf('#', quoted ? 2 : 1);
        String kept = comment < 0 ? value : value.substring(0, comment).strip();
        boolean closed = quoted && kept.length() > 1 && kept.charAt(kept.length() - 1) == kept.charAt(0);
        return closed ? kept.substring(1, kept.length() - 1).strip() : kept;
    }

    private void checkVersion(String value) throws BadInputException {
        int version = number(value);
        if (version > VERSION) {
            // The other lines may mean something new, so complaints about them would mislead.
            Problems newer = new Problems(file);
            newer.add(
                    line,
                    VERSION_KEY,
                    "this theme is of version " + version + ", and this Wallkick reads version " + VERSION,
                    "Upgrade Wallkick");
            throw newer.refusal();
        }
        if (version != VERSION) {
            problems.add(line, VERSION_KEY, Words.quote(value) + " is not a version", "Write " + VERSION);
        }
    }

    private void readStackPercent(String value) {
        stackPercent = number(value.endsWith("%") ? value.substring(0, value.length() - 1) : value);
        if (stackPercent < MIN_STACK_PERCENT || stackPercent > 100) {
            problems.add(
                    line,
                    STACK_PERCENT_KEY,
                    Words.quote(value) + " is not a percentage that keeps the stack visible",
                    "Use a whole number from " + MIN_STACK_PERCENT + " to 100");
        }
    }

    private void readPatterns(String value) {
        switch (Words.fold(value)) {
            case "true", "yes", "on" -> patterns = true;
            case "false", "no", "off" -> patterns = false;
            default -> problems.add(line, PATTERNS_KEY, Words.quote(value) + " is not a choice", "Write true or false");
        }
    }

    private void readInk(String key, String value) {
        List<String> keys = new ArrayList<>(List.of(VERSION_KEY, STACK_PERCENT_KEY, PATTERNS_KEY));
        for (Ink ink : Ink.values()) {
            if (ink.key.equals(key)) {
                readColour(ink, value);
                return;
            }
            keys.add(ink.key);
        }
        problems.add(line, key, "a theme has no such key", Words.suggest(key, keys));
    }

    private void readColour(Ink ink, String value) {
        boolean mayFollowPiece = ink.standard == Ink.OF_THE_PIECE;
        if (mayFollowPiece && Words.fold(value).equals("piece")) {
            return;
        }
        int rgb = hexColour(value.startsWith("#") ? value.substring(1) : value);
        if (rgb == NOT_A_NUMBER) {
            problems.add(
                    line,
                    ink.key,
                    value.isEmpty() ? "the colour is missing" : Words.quote(value) + " is not a colour",
                    "Write red, green and blue as six hex digits, like #FF8E00" + (mayFollowPiece ? ", or piece" : ""));
        } else if (ink != Ink.WALL && Colours.peak(rgb) < Canvas.MONO_THRESHOLD) {
            problems.add(
                    line,
                    ink.key,
                    Words.quote(value) + " is too dark to see on LEDs",
                    "Raise red, green or blue to at least hex " + Integer.toHexString(Canvas.MONO_THRESHOLD));
        } else {
            colours[ink.ordinal()] = rgb;
        }
    }

    private static int hexColour(String digits) {
        for (int index = 0; index < digits.length(); index++) {
            if (!HexFormat.isHexDigit(digits.charAt(index))) {
                return NOT_A_NUMBER;
            }
        }
        return digits.length() == "RRGGBB".length() ? HexFormat.fromHexDigits(digits) : NOT_A_NUMBER;
    }

    private static int number(String value) {
        String digits = value.strip();
        for (int index = 0; index < digits.length(); index++) {
            if (digits.charAt(index) < '0' || digits.charAt(index) > '9') {
                return NOT_A_NUMBER;
            }
        }
        return digits.isEmpty() || digits.length() > LONGEST_NUMBER ? NOT_A_NUMBER : Integer.parseInt(digits);
    }

    private String name() {
        String last = file.substring(Math.max(file.lastIndexOf('/'), file.lastIndexOf('\\')) + 1);
        int dot = last.lastIndexOf('.');
        return dot > 0 ? last.substring(0, dot) : last;
    }
}
