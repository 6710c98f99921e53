package dev.wallkick.hal.hub75;

import java.nio.charset.StandardCharsets;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * What the running driver has measured, which it keeps in a file for the doctor.
 *
 * @param refreshHertz in the last whole second that was lit, or 0 if there has been none
 * @param longestOverrunMicros the most by which a row has stayed lit too long
 * @param realTime whether the refresh has real-time priority
 * @param core that the refresh keeps to, or -1
 */
public record Figures(int refreshHertz, int longestOverrunMicros, boolean realTime, int core) {
    public static final String FILE = "/run/wallkick-hub75/figures";

    private static final String HERTZ = "version 1\nrefresh_hz ";
    private static final String OVERRUN = "\nlongest_overrun_us ";
    private static final int DIGITS = 8;
    private static final int MOST = 99_999_999;
    private static final Pattern FORM =
            Pattern.compile(HERTZ + "(\\d{8})" + OVERRUN + "(\\d{8})\nreal_time (true|false)\ncore (-?\\d{1,4})\\s*");

    public static Optional<Figures> parse(String text) {
        Matcher found = FORM.matcher(text);
        return found.matches()
                ? Optional.of(new Figures(
                        Integer.parseInt(found.group(1)),
                        Integer.parseInt(found.group(2)),
                        Boolean.parseBoolean(found.group(3)),
                        Integer.parseInt(found.group(4))))
                : Optional.empty();
    }

    public String text() {
        String zeros = "0".repeat(DIGITS);
        byte[] text = (HERTZ + zeros + OVERRUN + zeros + "\nreal_time " + realTime + "\ncore " + core + "\n")
                .getBytes(StandardCharsets.US_ASCII);
        update(text, refreshHertz, longestOverrunMicros);
        return new String(text, StandardCharsets.US_ASCII);
    }

    /** Puts new numbers in a {@link #text}, without allocating. */
    public static void update(byte[] text, long refreshHertz, long longestOverrunMicros) {
        put(text, HERTZ.length(), refreshHertz);
        put(text, HERTZ.length() + DIGITS + OVERRUN.length(), longestOverrunMicros);
    }

    private static void put(byte[] text, int at, long number) {
        long rest = Math.min(number, MOST);
        for (int digit = DIGITS - 1; digit >= 0; digit--, rest /= 10) {
            text[at + digit] = (byte) ('0' + rest % 10);
        }
    }
}
