package dev.wallkick.firmware.text;

import java.util.ArrayList;
import java.util.List;

/** Collects what is wrong with one file, so that its author learns all of it at once, in the order of its lines. */
public final class Problems {
    /** The line of a problem that belongs to the file as a whole. */
    public static final int NO_LINE = 0;

    private static final int MOST_SHOWN = 50;

    private record Problem(int line, String text) {}

    private final String file;
    private final List<Problem> shown = new ArrayList<>();
    private final List<String> warnings = new ArrayList<>();
    private int count;

    public Problems(String file) {
        this.file = file;
    }

    /** Refuses a whole file, as {@code file: cause. fix.} */
    public static BadInputException ofFile(String file, String cause, String fix) {
        return ofLine(file, NO_LINE, "", cause, fix);
    }

    /** Refuses a file for one problem, in the form of {@link #add}. */
    public static BadInputException ofLine(String file, int line, String key, String cause, String fix) {
        return new BadInputException(describe(file, line, key, cause, fix));
    }

    /**
     * Notes {@code file:line: key: cause. fix.} Lines count from 1, and an empty key is left out. The cause starts in
     * lower case and the fix with a capital; full stops are added.
     */
    public void add(int line, String key, String cause, String fix) {
        insert(line, describe(file, line, key, cause, fix));
    }

    void addRepeat(int line, String key, int firstLine) {
        add(line, key, "this was already given at line " + firstLine, "Keep one of the two");
    }

    /** Takes over the problems of another file, which the given line of this one names. */
    public void include(int line, BadInputException other) {
        insert(line, other.getMessage());
    }

    /** Notes, in the form of {@link #add}, something that is allowed but is probably not what was meant. */
    void warn(int line, String key, String cause, String fix) {
        warnings.add(describe(file, line, key, cause, fix));
    }

    public List<String> warnings() {
        return List.copyOf(warnings);
    }

    public boolean isEmpty() {
        return count == 0;
    }

    public void throwIfAny() throws BadInputException {
        if (!isEmpty()) {
            throw refusal();
        }
    }

    /** All that was noted so far, for a reader that cannot go on. */
    public BadInputException refusal() {
        List<String> lines = new ArrayList<>();
        shown.forEach(problem -> lines.add(problem.text()));
        if (count > shown.size()) {
            lines.add(describe(file, NO_LINE, "", "and " + (count - shown.size()) + " more", "Mend these first"));
        }
        return new BadInputException(lines);
    }

    private void insert(int line, String text) {
        if (shown.stream().anyMatch(earlier -> earlier.text().equals(text))) {
            return;
        }
        count++;
        int place = shown.size();
        while (place > 0 && shown.get(place - 1).line() > line) {
            place--;
        }
        shown.add(place, new Problem(line, text));
        if (shown.size() > MOST_SHOWN) {
            shown.remove(MOST_SHOWN);
        }
    }

    private static String describe(String file, int line, String key, String cause, String fix) {
        String where = file + (line == NO_LINE ? "" : ":" + line) + (key.isEmpty() ? "" : ": " + Words.shorten(key));
        return Words.printable(where + ": " + sentence(cause) + " " + sentence(fix));
    }

    private static String sentence(String text) {
        return text.endsWith(".") || text.endsWith("?") ? text : text + ".";
    }
}
