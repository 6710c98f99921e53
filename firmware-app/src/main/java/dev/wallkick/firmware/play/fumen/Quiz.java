package dev.wallkick.firmware.play.fumen;

import dev.wallkick.firmware.engine.field.Piece;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * A comment such as {@code #Q=[S](O)TI}, which deals the pieces of the pages that follow.
 *
 * @param held a letter, or empty
 * @param coming the letters of the current piece and the rest
 * @param sequel what follows, with its {@code ;}: another quiz or plain text
 */
record Quiz(String held, String coming, String sequel) {
    private static final String START = "#Q=";
    private static final Pattern FORM =
            Pattern.compile("#Q=\\[([IOTSZJL]?)]\\(([IOTSZJL]?)\\)([IOTSZJL]*+)(;.*)?", Pattern.DOTALL);

    /** Null for any other comment. */
    static @Nullable Quiz of(String comment) {
        Matcher parts = FORM.matcher(comment.startsWith(START) ? comment.replaceAll("\\s", "") : "");
        return parts.matches()
                ? new Quiz(
                        parts.group(1), parts.group(2) + parts.group(3), Objects.requireNonNullElse(parts.group(4), ""))
                : null;
    }

    /** What the next page shows, unless it has a comment of its own. */
    static String commentAfter(String comment, @Nullable Piece locked) {
        Quiz quiz = of(comment);
        return quiz == null ? comment : (locked == null ? quiz : quiz.without(locked.toString())).comment();
    }

    private Quiz without(String piece) {
        if (coming.startsWith(piece)) {
            return new Quiz(held, coming.substring(1), sequel);
        } else if (held.equals(piece)) {
            int current = Math.min(1, coming.length());
            return new Quiz(coming.substring(0, current), coming.substring(current), sequel);
        } else if (held.isEmpty() && coming.startsWith(piece, 1)) {
            return new Quiz(coming.substring(0, 1), coming.substring(2), sequel);
        }
        return this;
    }

    String comment() {
        if (!coming.isEmpty()) {
            return START + "[" + held + "](" + coming.charAt(0) + ")" + coming.substring(1) + sequel;
        }
        return held.isEmpty() ? sequel.replaceFirst(";", "") : new Quiz("", held, sequel).comment();
    }
}
