package dev.wallkick.firmware.render.theme;

import dev.wallkick.firmware.render.canvas.Canvas;
import dev.wallkick.firmware.render.canvas.Colours;
import dev.wallkick.firmware.text.BadInputException;
import dev.wallkick.firmware.text.Problems;
import dev.wallkick.firmware.text.TypedLine;
import dev.wallkick.firmware.text.Values;
import dev.wallkick.firmware.text.Words;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.HexFormat;
import java.util.List;
import java.util.Locale;
import java.util.Map;

/** Reads one theme file: lines of {@code key = value} that change the standard theme. */
final class ThemeReader {
    private static final int VERSION = 1;
    private static final int MIN_STACK_PERCENT = 10;

    private static final String STACK_PERCENT_KEY = "stack_brightness";
    private static final String PATTERNS_KEY = "patterns";

    private final String file;
    private final Problems problems;

    private final int[] colours = Ink.standardColours();
    private int stackPercent = Theme.STANDARD_STACK_PERCENT;
    private boolean patterns;

    ThemeReader(String file) {
        this.file = file;
        this.problems = new Problems(file);
    }

    Theme read(String text) throws BadInputException {
        List<String> keys = new ArrayList<>(List.of("version", STACK_PERCENT_KEY, PATTERNS_KEY));
        Arrays.stream(Ink.values()).forEach(ink -> keys.add(ink.key));
        List<TypedLine> lines = TypedLine.allOf(file, "theme", VERSION, keys, text);
        Map<String, TypedLine> settings = new HashMap<>();
        for (TypedLine setting : lines) {
            if (setting.isSetting() && setting.addTo(settings, keys, problems)) {
                readSetting(setting.number(), setting.key(), setting.value());
            }
        }
        problems.throwIfAny();
        if (lines.stream().allMatch(TypedLine::isComment)) {
            throw Problems.ofFile(file, "the theme sets nothing", "Add a line such as t = #D400E4");
        }
        return new Theme(TypedLine.nameOfFile(file), colours, stackPercent, patterns);
    }

    private void readSetting(int line, String key, String value) {
        if (key.equals(STACK_PERCENT_KEY)) {
            Integer percent = Values.wholeNumber(value.replaceFirst("%$", ""), MIN_STACK_PERCENT, 100);
            if (percent == null) {
                String cause = Words.quote(value) + " is not a percentage that keeps the stack visible";
                problems.add(line, key, cause, "Use a whole number from " + MIN_STACK_PERCENT + " to 100");
            } else {
                stackPercent = percent;
            }
        } else if (!key.equals(PATTERNS_KEY)) {
            readColour(line, Ink.valueOf(key.toUpperCase(Locale.ROOT)), value);
        } else if (Values.flag(value) == null) {
            problems.add(line, key, Words.quote(value) + " is not a choice", "Write true or false");
        } else {
            patterns = Boolean.TRUE.equals(Values.flag(value));
        }
    }

    private void readColour(int line, Ink ink, String value) {
        boolean mayFollowPiece = ink.standard == Ink.OF_THE_PIECE;
        if (mayFollowPiece && Words.fold(value).equals("piece")) {
            return;
        }
        int rgb = value.matches("#?\\p{XDigit}{6}") ? HexFormat.fromHexDigits(value.replace("#", "")) : -1;
        if (rgb < 0) {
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
}
