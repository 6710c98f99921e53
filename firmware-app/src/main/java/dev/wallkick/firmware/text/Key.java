package dev.wallkick.firmware.text;

import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;
import org.tomlj.TomlArray;

/**
 * One key of the config, declared in one expression: when it applies, what it takes and its default. A bad value is
 * reported and gives the default, so that reading goes on and every error is found at once.
 */
public final class Key {
    private final Table table;
    private final String name;
    private final int line;
    private final String digits;
    private final Problems problems;
    private @Nullable Object typed;
    private @Nullable Object effective;
    private String remark = "";
    private @Nullable String numberFix;
    private boolean applies;
    private boolean valid = true;

    Key(Table table, String name, @Nullable Entry entry, Problems problems) {
        this.table = table;
        this.name = name;
        this.problems = problems;
        line = entry == null ? table.line() : entry.line();
        typed = entry == null ? null : entry.value();
        digits = entry == null ? "" : entry.digits();
        applies = table.applies();
    }

    /** Unless the condition holds the key would do nothing, so it is an error to give it, and it is not listed. */
    public Key onlyIf(boolean condition, String otherwise) {
        if (!condition && isGiven()) {
            reject(otherwise, "Remove this line");
        }
        applies &= condition;
        return this;
    }

    /** Passes over, with a warning, a line that gives this value, as one left over from another build would. */
    public void passOverIf(String value, String cause) {
        if (typed != null && Words.fold(typed.toString()).equals(Words.fold(value))) {
            warn(cause, "Remove this line");
            typed = null;
        }
    }

    public Key required(String example) {
        if (applies && valid && !isGiven()) {
            valid = false;
            if (!table.wasUnreadable(name)) {
                reject("this key is required", "Add a line such as " + name + " = " + example);
            }
        }
        return this;
    }

    /** What to say of a bad number, for a key whose real limits are checked elsewhere. */
    public Key expecting(String fix) {
        numberFix = fix;
        return this;
    }

    public int number(int min, int max, int fallback) {
        Integer number = optionalNumber(min, max);
        return settle(number == null ? fallback : number);
    }

    public @Nullable Integer optionalNumber(int min, int max) {
        if (typed == null) {
            return null;
        }
        Integer number = Values.wholeNumber(typed, min, max);
        Integer thousands = NumberSpelling.asThousands(digits);
        boolean mayBeThousands = thousands != null && thousands >= min && thousands <= max;
        if (number == null) {
            String meant = thousands == null || mayBeThousands ? NumberSpelling.fix(digits) : null;
            String range = numberFix == null ? "Use a whole number from " + min + " to " + max : numberFix;
            refuseValue(meant == null ? range : meant);
            return null;
        }
        if (mayBeThousands) {
            warn(digits + " is read as " + number + ", not as " + thousands, "Write " + thousands + " or " + number);
        }
        return settle(number);
    }

    /** The whole number that was typed, if it is one, without judging it. */
    public @Nullable Integer peekNumber() {
        return typed == null ? null : Values.wholeNumber(typed, Integer.MIN_VALUE, Integer.MAX_VALUE);
    }

    /** Whether the number was typed with a point, as in {@code 1.0}. */
    public boolean hasPoint() {
        return digits.contains(".");
    }

    public double decimal(double min, double max, double fallback) {
        Double number = typed == null ? Double.valueOf(fallback) : Values.number(typed);
        if (number != null && number >= min && number <= max) {
            return settle(number);
        }
        refuseValue("Use a number from " + min + " to " + max);
        return fallback;
    }

    public boolean flag(boolean fallback) {
        Boolean flag = typed == null ? Boolean.valueOf(fallback) : Values.flag(typed);
        if (flag == null) {
            refuseValue("Use true or false");
            return fallback;
        }
        return settle(flag);
    }

    /** A constant's name is typed in any case, with hyphens or underscores. */
    public <E extends Enum<E>> E choice(E[] options, E fallback) {
        List<String> names = Arrays.stream(options).map(Key::spelling).toList();
        return options[names.indexOf(choice(names, spelling(fallback)))];
    }

    public String choice(List<String> names, String fallback) {
        if (typed == null) {
            return settle(fallback);
        }
        String word = typed.toString();
        for (String option : names) {
            if (Words.fold(option).equals(Words.fold(word))) {
                return settle(option);
            }
        }
        refuseValue(Words.suggest(word, names));
        return fallback;
    }

    public @Nullable String text() {
        if (typed == null) {
            return null;
        }
        if (typed instanceof String text && !text.isBlank()) {
            return settle(text.strip());
        }
        refuseValue("Use some text in quotes");
        return null;
    }

    public boolean isList() {
        return typed instanceof TomlArray;
    }

    /** The items of a list as they were typed, where a lone value is a list of one. The caller settles the key. */
    public List<Object> items() {
        if (typed instanceof TomlArray array) {
            return array.toList();
        }
        return typed == null ? List.of() : List.of(typed);
    }

    /** Notes the value in force, in the form that {@code check} prints. */
    public <T> T settle(T value) {
        effective = value;
        return value;
    }

    public void remark(String comment) {
        remark = " # " + comment;
    }

    String remark() {
        return remark;
    }

    public void warn(String cause, String fix) {
        problems.warn(line, path(), cause, fix);
    }

    public void reject(String cause, String fix) {
        problems.add(line, path(), cause, fix);
        typed = null;
        valid = false;
    }

    /** Takes the two sentences as the owner of a setting words them. */
    public void reject(String causeAndFix) {
        int end = causeAndFix.indexOf(". ");
        reject(causeAndFix.substring(0, end), causeAndFix.substring(end + 1).strip());
    }

    /** Reports what is wrong inside the file that this key names. */
    public void reject(BadInputException inFile) {
        problems.include(line, inFile);
        valid = false;
    }

    public boolean isGiven() {
        return typed != null;
    }

    /** Whether it does anything on this cabinet. */
    boolean applies() {
        return applies;
    }

    public boolean isValid() {
        return valid;
    }

    String name() {
        return name;
    }

    public int line() {
        return line;
    }

    public String path() {
        return table.path(name);
    }

    public @Nullable Object effective() {
        return applies ? effective : null;
    }

    private static String spelling(Enum<?> option) {
        return option.name().toLowerCase(Locale.ROOT).replace('_', '-');
    }

    private void refuseValue(String fix) {
        reject(Values.describe(typed == null ? "" : typed) + " is not a value that this key takes", fix);
    }
}
