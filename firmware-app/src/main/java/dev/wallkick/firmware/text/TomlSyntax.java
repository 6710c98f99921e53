package dev.wallkick.firmware.text;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.tomlj.Toml;
import org.tomlj.TomlParseError;
import org.tomlj.TomlParseOptions;
import org.tomlj.TomlParseResult;
import org.tomlj.TomlTable;

/** The part of a text that is TOML. */
final class TomlSyntax {
    /** The parser needs about 500 bytes of heap for a character, so what it is given beside comments is bounded. */
    static final int MAX_SETTING_CHARACTERS = 8000;

    private static final int MAX_DEPTH = 8;

    // The parser's time grows with the square of a run of empty lines, so it is given the others alone.
    private final List<String> lines = new ArrayList<>();
    private final List<Integer> numberInFile = new ArrayList<>();
    /** The folded names of keys and tables on lines that are not TOML, which must not be reported as missing too. */
    final Set<String> unreadable = new HashSet<>();

    private final Problems problems;
    final TomlTable root;

    TomlSyntax(String file, String text, Problems problems) throws BadInputException {
        this.problems = problems;
        String[] all = text.split("\n", -1);
        for (int index = 0; index < all.length; index++) {
            if (!all[index].isBlank() && !all[index].strip().startsWith("#")) {
                lines.add(lowerCaseBoolean(all[index]));
                numberInFile.add(index + 1);
            }
        }
        String settings = String.join("\n", lines) + "\n";
        if (settings.length() > MAX_SETTING_CHARACTERS) {
            throw Problems.ofFile(
                    file,
                    "the file holds more than " + MAX_SETTING_CHARACTERS + " characters beside its comment lines",
                    "Check that it is the right file");
        }
        TomlParseResult parsed =
                Toml.parse(settings, TomlParseOptions.sourceless().withMaxNestingDepth(MAX_DEPTH));
        root = parsed;
        Set<Integer> reported = new HashSet<>();
        for (TomlParseError error : parsed.errors()) {
            int index = Math.min(error.position().line(), lines.size()) - 1;
            if (reported.add(index)) {
                unreadable.add(Words.fold(explain(index, error)));
            }
        }
    }

    List<Entry> entries(TomlTable table) {
        List<Entry> entries = new ArrayList<>();
        for (String name : table.keySet()) {
            List<String> path = List.of(name);
            int index = Objects.requireNonNull(table.inputPositionOf(path)).line() - 1;
            Object value = Objects.requireNonNull(table.get(path));
            String digits = value instanceof Double
                    ? digitsOf(name, lines.get(index))
                    : value instanceof String text ? text.strip() : "";
            entries.add(new Entry(name, value, digits, numberInFile.get(index)));
        }
        return entries;
    }

    private static String digitsOf(String name, String line) {
        Matcher setting = Pattern.compile(Pattern.quote(name) + "[\"']?\\s*=\\s*([\\d.]+)")
                .matcher(line);
        return setting.find() ? setting.group(1) : "";
    }

    /** TOML insists on {@code true}, but people write {@code True}, and every other name may have any case. */
    private static String lowerCaseBoolean(String line) {
        String value = valueOf(line).toLowerCase(Locale.ROOT);
        return value.equals("true") || value.equals("false") ? line.substring(0, line.indexOf('=') + 1) + value : line;
    }

    private static String valueOf(String line) {
        int start = line.indexOf('=') + 1;
        int comment = line.indexOf('#');
        int end = comment < 0 ? line.length() : comment;
        return start == 0 || end < start ? "" : line.substring(start, end).strip();
    }

    /** Reports a line in its author's terms, and returns the key or table that it seems to name. */
    private String explain(int index, TomlParseError error) {
        int number = numberInFile.get(index);
        String line = lines.get(index).strip();
        String message = String.valueOf(error.getMessage());
        int separator = line.indexOf('=') >= 0 ? line.indexOf('=') : line.indexOf(':');
        boolean comment = line.startsWith(";") || line.startsWith("//");
        String key =
                separator < 0 || comment ? "" : line.substring(0, separator).strip();
        String path = key.isEmpty() ? "" : tableAbove(index) + key;
        Matcher repeat = Pattern.compile("previously defined at line (\\d+)").matcher(message);
        if (repeat.find() && !line.contains(repeat.group())) {
            int first = numberInFile.get(Integer.parseInt(repeat.group(1)) - 1);
            problems.addRepeat(number, key.isEmpty() ? line : path, first);
        } else if (message.startsWith("Nesting")) {
            problems.add(number, path, "this is nested too deeply", "A config needs only tables of plain values");
        } else if (comment) {
            problems.add(number, "", "this is not a TOML comment", "Start it with #");
        } else if (line.startsWith("[")) {
            problems.add(number, "", Words.quote(line) + " is not a table's heading", "Write it like [display]");
            return line.replace("[", "").replace("]", "");
        } else if (line.indexOf('=') < 0 || key.isEmpty()) {
            problems.add(number, "", Words.quote(line) + " is not a setting", "Write key = value, or # for a comment");
        } else if (key.contains(" ")) {
            problems.add(number, path, "a key has no spaces", "Write " + Words.quote(Words.fold(key)));
        } else {
            explainValue(number, path, valueOf(line));
        }
        return key;
    }

    private String tableAbove(int index) {
        for (int above = index - 1; above >= 0; above--) {
            String line = lines.get(above).strip();
            if (line.startsWith("[") && line.indexOf(']') > 0) {
                return Words.fold(line.substring(1, line.indexOf(']'))) + ".";
            }
        }
        return "";
    }

    private void explainValue(int number, String key, String value) {
        String fix;
        if (value.isEmpty()) {
            problems.add(number, key, "the value is missing", "Add one, or remove the line");
            return;
        } else if (value.contains("“") || value.contains("”") || value.contains("‘") || value.contains("’")) {
            fix = "Use straight quotes, not curly ones";
        } else if (value.contains("\\")) {
            fix = "Write / for \\ in a path";
        } else if (value.startsWith("\"") || value.startsWith("'")) {
            fix = "Close the quotes, and put nothing after them but a # comment";
        } else if (value.startsWith("[") || value.startsWith("{")) {
            fix = "Separate the items with commas, and close the brackets";
        } else if (NumberSpelling.fix(value) != null) {
            fix = Objects.requireNonNull(NumberSpelling.fix(value));
        } else if (Character.isDigit(value.charAt(0)) && value.indexOf('.') == value.lastIndexOf('.')) {
            fix = "Write a plain number, with no unit or leading zero, and with a point for decimals";
        } else if (Set.of("yes", "no", "on", "off").contains(Words.fold(value))) {
            fix = "Use true or false";
        } else {
            fix = "Put text in quotes, or use a number";
        }
        problems.add(number, key, Words.shorten(value) + " is not a TOML value", fix);
    }
}
