package dev.wallkick.firmware.text;

import java.util.HexFormat;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** Users' words in messages: quoted safely, and matched to the names that were probably meant. */
public final class Words {
    private static final int LONGEST_QUOTE = 60;

    /** A name is suggested if at most one letter in this many differs. */
    private static final int LETTERS_PER_TYPO = 3;

    private Words() {}

    /** Puts text in double quotes, cut short if it is long, and {@link #printable}. */
    public static String quote(String text) {
        return '"' + printable(shorten(text)) + '"';
    }

    /** Writes control and invisible characters as escapes, so that they never act on a terminal or a log. */
    public static String printable(String text) {
        StringBuilder printable = new StringBuilder(text.length());
        for (int i = 0; i < text.length(); i++) {
            char character = text.charAt(i);
            if (isInvisible(character)) {
                printable.append("\\u").append(HexFormat.of().withUpperCase().toHexDigits(character));
            } else {
                printable.append(character);
            }
        }
        return printable.toString();
    }

    /** The form in which names are compared: lower case, trimmed, with hyphens and inner spaces as underscores. */
    public static String fold(String name) {
        return name.strip().toLowerCase(Locale.ROOT).replace('-', '_').replace(' ', '_');
    }

    /** The fix for an unknown word: {@code Did you mean "x"?} if a name is near, or else {@code Use a, b or c}. */
    public static String suggest(String word, List<String> names) {
        String nearest = nearest(word, names);
        return nearest == null ? "Use " + either(names) : "Did you mean " + quote(nearest) + "?";
    }

    /** The name that the word is most likely a typo of, or null if none is near. */
    public static @Nullable String nearest(String word, List<String> names) {
        String typed = fold(shorten(word));
        String nearest = null;
        int least = Integer.MAX_VALUE;
        for (String name : names) {
            String folded = fold(name);
            int distance = distance(typed, folded);
            boolean near = distance * LETTERS_PER_TYPO <= Math.max(typed.length(), folded.length())
                    || (typed.length() >= LETTERS_PER_TYPO && (folded.startsWith(typed) || folded.endsWith(typed)))
                    || (folded.length() >= LETTERS_PER_TYPO && typed.startsWith(folded));
            if (near && distance < least) {
                least = distance;
                nearest = name;
            }
        }
        return nearest;
    }

    /** Joins names as {@code a, b or c}. */
    public static String either(List<String> names) {
        int last = names.size() - 1;
        return last < 1 ? String.join("", names) : String.join(", ", names.subList(0, last)) + " or " + names.get(last);
    }

    /** Cuts long text short, for a message in which quotes would mislead. */
    public static String shorten(String text) {
        return text.codePointCount(0, text.length()) <= LONGEST_QUOTE
                ? text
                : text.substring(0, text.offsetByCodePoints(0, LONGEST_QUOTE)) + "...";
    }

    private static boolean isInvisible(char character) {
        int type = Character.getType(character);
        return type == Character.CONTROL
                || type == Character.FORMAT
                || type == Character.LINE_SEPARATOR
                || type == Character.PARAGRAPH_SEPARATOR;
    }

    /** Counts the letters to add, drop, change or swap with a neighbour. */
    private static int distance(String from, String to) {
        int[][] edits = new int[from.length() + 1][to.length() + 1];
        for (int i = 0; i <= from.length(); i++) {
            for (int j = 0; j <= to.length(); j++) {
                if (i == 0 || j == 0) {
                    edits[i][j] = i + j;
                    continue;
                }
                int change = edits[i - 1][j - 1] + (from.charAt(i - 1) == to.charAt(j - 1) ? 0 : 1);
                edits[i][j] = Math.min(change, Math.min(edits[i - 1][j], edits[i][j - 1]) + 1);
                if (i > 1
                        && j > 1
                        && from.charAt(i - 1) == to.charAt(j - 2)
                        && from.charAt(i - 2) == to.charAt(j - 1)) {
                    edits[i][j] = Math.min(edits[i][j], edits[i - 2][j - 2] + 1);
                }
            }
        }
        return edits[from.length()][to.length()];
    }
}
