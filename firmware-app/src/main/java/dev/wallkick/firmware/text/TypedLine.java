package dev.wallkick.firmware.text;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * One line of a theme, a drill, a script or a key file. A setting is {@code key = value}, {@code key: value} or
 * {@code key value}, in any letter case, with or without quotes, and {@code #} starts a comment.
 *
 * @param number counted from 1
 * @param text the whole line, without its indent
 * @param key folded, or empty if the line names none
 * @param rest all that follows the key and its separator
 */
public record TypedLine(int number, String text, String key, String rest) {
    private static final String VERSION = "version";
    private static final Pattern UP_TO_A_SEPARATOR = Pattern.compile("([^#=:]+)[=:](.*)", Pattern.DOTALL);
    private static final Pattern FIRST_WORD =
            Pattern.compile("[,;:=\\s]*+([^#,;:=\\s]++)[,;]?+(?:\\s*+[=:])?(.*)", Pattern.DOTALL);

    /** The lines that are not blank, once the file's version has been checked. */
    public static List<TypedLine> allOf(String file, String kind, int newestVersion, List<String> keys, String text)
            throws BadInputException {
        List<TypedLine> lines = new ArrayList<>();
        String[] typed = text.replace('\u00A0', ' ').split("\r\n?|\n", -1);
        for (int index = 0; index < typed.length; index++) {
            if (!typed[index].isBlank()) {
                TypedLine line = of(index + 1, typed[index].stripLeading(), keys);
                if (line.key.equals(VERSION)) {
                    FormatVersion.check(file, line.number, kind, String.join(" ", line.words()), newestVersion);
                }
                lines.add(line);
            }
        }
        return lines;
    }

    private static TypedLine of(int number, String text, List<String> keys) {
        TypedLine separated = split(number, text, UP_TO_A_SEPARATOR);
        TypedLine spaced = split(number, text, FIRST_WORD);
        boolean startsWithKey = keys.contains(spaced.key) || spaced.key.equals(VERSION);
        return startsWithKey && !keys.contains(separated.key) ? spaced : separated;
    }

    private static TypedLine split(int number, String text, Pattern form) {
        Matcher parts = form.matcher(text);
        return parts.matches()
                ? new TypedLine(number, text, Words.fold(parts.group(1)), parts.group(2))
                : new TypedLine(number, text, "", text);
    }

    /** A file's name without its folder and extension, which names what it holds. */
    public static String nameOfFile(String file) {
        String last = file.substring(Math.max(file.lastIndexOf('/'), file.lastIndexOf('\\')) + 1);
        return last.lastIndexOf('.') > 0 ? last.substring(0, last.lastIndexOf('.')) : last;
    }

    public boolean isComment() {
        return text.startsWith("#");
    }

    /** Whether the file's own reader has any use for it. */
    public boolean isSetting() {
        return !isComment() && !key.equals(VERSION);
    }

    /** The value as a name, number or colour. A {@code #} that opens it belongs to it; any later one starts a comment. */
    public String value() {
        String value = rest.strip();
        int comment = value.indexOf('#', value.matches("[\"'\u201C]#.*") ? 2 : 1);
        return unquoted(comment < 0 ? value : value.substring(0, comment));
    }

    /** The value as free text, where only a {@code #} between spaces and outside the quotes starts a comment. */
    public String prose() {
        String value = rest.stripTrailing();
        int comment = value.replace('\t', ' ').indexOf(" # ");
        boolean quoted = comment > 0 && value.endsWith("\"") && value.lastIndexOf('"', comment) >= 0;
        return unquoted(comment < 0 || quoted ? value : value.substring(0, comment));
    }

    /** The words of the value, or of the whole line if it has no key. */
    public List<String> words() {
        return wordsOf(rest);
    }

    public static List<String> wordsOf(String text) {
        return Arrays.stream(text.split("#", 2)[0].split("[,;:=\"'\\s]+", -1))
                .filter(word -> !word.isEmpty())
                .toList();
    }

    /** Files the line under its key, or says why it cannot be: the key is missing, unknown or already given. */
    public boolean addTo(Map<String, TypedLine> settings, List<String> keys, Problems problems) {
        TypedLine earlier = settings.get(key);
        if (key.isEmpty()) {
            problems.add(
                    number,
                    "",
                    Words.quote(text.strip()) + " is not a setting",
                    "Write key = value, or # for a comment");
        } else if (!keys.contains(key)) {
            problems.add(number, key, "there is no such key", Words.suggest(key, keys));
        } else if (earlier != null) {
            problems.addRepeat(number, key, earlier.number);
        } else {
            settings.put(key, this);
            return true;
        }
        return false;
    }

    private static String unquoted(String typed) {
        String value = typed.strip();
        int last = value.length() - 1;
        boolean quoted = last > 0 && "\"'\u201C".indexOf(value.charAt(0)) >= 0;
        return quoted && "\"'\u201D".indexOf(value.charAt(last)) >= 0
                ? value.substring(1, last).strip()
                : value;
    }
}
