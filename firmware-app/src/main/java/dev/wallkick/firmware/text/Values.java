package dev.wallkick.firmware.text;

import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.tomlj.Toml;
import org.tomlj.TomlArray;
import org.tomlj.TomlTable;

/** Converts between typed values and Java's. A number or a truth value in quotes counts as one without. */
public final class Values {
    /** Java's own parser would also take "1f", "0x1p3" and "NaN". */
    private static final Pattern DECIMAL = Pattern.compile("[-+]?(\\d++\\.?\\d*+|\\.\\d++)");

    private Values() {}

    static @Nullable Double number(Object value) {
        if (value instanceof Number number) {
            return number.doubleValue();
        }
        if (!(value instanceof String text) || !DECIMAL.matcher(text.strip()).matches()) {
            return null;
        }
        return Double.valueOf(text);
    }

    public static @Nullable Integer wholeNumber(Object value, int min, int max) {
        Double number = number(value);
        return number != null && number >= min && number <= max && number == Math.rint(number)
                ? number.intValue()
                : null;
    }

    public static @Nullable Boolean flag(Object value) {
        return switch (Words.fold(value.toString())) {
            case "true", "yes", "on" -> true;
            case "false", "no", "off" -> false;
            default -> null;
        };
    }

    /** How an error speaks of a value that was typed. */
    public static String describe(Object value) {
        if (value instanceof TomlArray) {
            return "a list";
        }
        if (value instanceof TomlTable) {
            return "a table";
        }
        return value instanceof String text ? Words.quote(text) : value.toString();
    }

    static String toToml(Object value) {
        if (value instanceof List<?> items) {
            return items.stream().map(Values::toToml).collect(Collectors.joining(", ", "[", "]"));
        }
        return value instanceof String text ? "\"" + Toml.tomlEscape(text) + "\"" : value.toString();
    }
}
