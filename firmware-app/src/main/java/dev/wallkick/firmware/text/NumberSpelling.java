package dev.wallkick.firmware.text;

import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Ways to write a number that TOML does not read as their author would. */
final class NumberSpelling {
    private static final Pattern THOUSANDS = Pattern.compile("[1-9]\\d{0,2}([., ]\\d{3}){1,2}");
    private static final Pattern SIZE = Pattern.compile("(\\d{1,4}) ?[xX\u00D7*] ?(\\d{1,4})");

    private NumberSpelling() {}

    /** What it is worth if its points or commas part thousands, or null if they cannot. */
    static @Nullable Integer asThousands(String typed) {
        return THOUSANDS.matcher(typed).matches() ? Integer.valueOf(typed.replaceAll("\\D", "")) : null;
    }

    /** How to write what was meant, or null if that is not known. */
    static @Nullable String fix(String typed) {
        Matcher size = SIZE.matcher(typed);
        Integer thousands = asThousands(typed);
        if (size.matches()) {
            return "Give each side its own line and one number: " + size.group(1) + " for the width and "
                    + size.group(2) + " for the height";
        }
        return thousands == null ? null : "If you mean " + thousands + ", write it with nothing between the digits";
    }
}
