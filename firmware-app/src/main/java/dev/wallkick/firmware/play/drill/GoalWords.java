package dev.wallkick.firmware.play.drill;

import dev.wallkick.firmware.engine.Goal;
import dev.wallkick.firmware.engine.field.Spin;
import dev.wallkick.firmware.text.Problems;
import dev.wallkick.firmware.text.Words;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.StringTokenizer;
import org.jspecify.annotations.Nullable;

/** A goal in words, such as "T-spin double", "kick single" or "perfect clear". */
public final class GoalWords {
    private static final List<String> BY_LINES = List.of("zero", "single", "double", "triple", "quad");
    private static final List<String> ALL =
            List.of("single", "double", "triple", "quad", "zero", "clear", "kick", "mini", "t-spin", "perfect");
    static final String BUILD = "build";
    private static final int MOST_LINES_OF_A_MINI = 2;
    private static final int MOST_LINES_OF_A_SPIN = 3;

    /** White space, and the hyphens and dashes that word processors make. */
    private static final String SEPARATORS = " \t\u00A0_-\u2010\u2011\u2013";

    private GoalWords() {}

    /** The words that a drill file has for it. */
    public static String describe(Goal goal) {
        if (goal.isBuilding()) {
            return BUILD;
        }
        List<String> words = new ArrayList<>();
        if (goal.needsKick()) {
            words.add("kick");
        }
        if (goal.spin() > Spin.NONE) {
            words.add(goal.spin() == Spin.MINI ? "mini T-spin" : "T-spin");
        }
        if (goal.lines() != Goal.ANY) {
            words.add(BY_LINES.get(goal.lines()));
        }
        if (goal.needsPerfectClear()) {
            words.add("perfect clear");
        }
        return words.isEmpty() ? "clear" : String.join(" ", words);
    }

    /** Returns null after noting what is wrong. */
    static @Nullable Goal parse(String text, int line, Problems problems) {
        List<String> words = split(text);
        int lines = Goal.ANY;
        for (String word : words) {
            if (!ALL.contains(word)) {
                problems.add(line, "goal", Words.quote(word) + " is not a word of a goal", Words.suggest(word, ALL));
                return null;
            }
            if (BY_LINES.contains(word) && lines != Goal.ANY) {
                problems.add(line, "goal", Words.quote(text) + " names two clears", "Put a comma between goals");
                return null;
            }
            lines = BY_LINES.contains(word) ? BY_LINES.indexOf(word) : lines;
        }
        int spin = words.contains("mini") ? Spin.MINI : words.contains("t-spin") ? Spin.FULL : Goal.ANY;
        boolean perfect = words.contains("perfect");
        if (words.isEmpty()
                || (perfect && lines == 0)
                || (spin == Spin.MINI && lines > MOST_LINES_OF_A_MINI)
                || (spin == Spin.FULL && lines > MOST_LINES_OF_A_SPIN)) {
            problems.add(line, "goal", "no piece can make " + Words.quote(text), "Use a goal such as T-spin double");
            return null;
        }
        return new Goal(lines, spin, perfect, words.contains("kick"));
    }

    /** Lower-case words, with every spelling of "T-spin" as one. */
    private static List<String> split(String text) {
        List<String> words = new ArrayList<>();
        StringTokenizer tokens = new StringTokenizer(text.toLowerCase(Locale.ROOT), SEPARATORS);
        while (tokens.hasMoreTokens()) {
            String word = tokens.nextToken();
            int last = words.size() - 1;
            if (word.equals("spin") && last >= 0 && words.get(last).equals("t")) {
                words.set(last, "t-spin");
            } else {
                words.add(word.equals("tspin") ? "t-spin" : word);
            }
        }
        return words;
    }
}
