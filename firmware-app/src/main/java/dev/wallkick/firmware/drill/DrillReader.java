package dev.wallkick.firmware.drill;

import dev.wallkick.firmware.engine.Goal;
import dev.wallkick.firmware.engine.Piece;
import dev.wallkick.firmware.engine.Scenario;
import dev.wallkick.firmware.text.BadInputException;
import dev.wallkick.firmware.text.Problems;
import dev.wallkick.firmware.text.Words;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.StringTokenizer;

/** Reads one drill file: lines of {@code key: value}, and the board's rows after {@code board:}. */
final class DrillReader {
    static final String COMMENT = " # ";

    private static final List<String> KEYS = List.of("version", "name", "hint", "queue", "goal", "board");
    private static final int LONGEST_NAME = 24;
    private static final int LONGEST_HINT = 120;
    private static final int MOST_PIECES = 32;
    private static final String BETWEEN_PIECES = " \t,;";

    private record Entry(int line, String value) {}

    private final String fileName;
    private final Problems problems;
    private final BoardPicture board;
    private final Map<String, Entry> entries = new HashMap<>();
    private boolean inBoard;

    DrillReader(String fileName) {
        this.fileName = fileName;
        problems = new Problems(fileName);
        board = new BoardPicture(problems);
    }

    Drill read(String text) throws BadInputException {
        String[] lines = text.replace('\u00A0', ' ').split("\n", -1);
        for (int index = 0; index < lines.length; index++) {
            readLine(index + 1, withoutComment(lines[index].strip()));
        }
        checkVersion();
        String name = label("name", LONGEST_NAME);
        String hint = label("hint", LONGEST_HINT);
        Piece[] queue = queue();
        Goal[] goals = goals(queue.length);
        if (!board.isDrawn()) {
            problems.add(
                    entry("board").line(),
                    "board",
                    "it is missing",
                    "Add \"board:\" and then rows like XXX..XXX; a line that starts with \"# \" is a comment");
        }
        problems.throwIfAny();
        return new Drill(
                name.isEmpty() ? nameOfFile() : name, hint, board.width(), new Scenario(board.terrain(), queue, goals));
    }

    /** For a drill that reads well but cannot be won. */
    BadInputException refuseGoal(String cause, String fix) {
        problems.add(entry("goal").line(), "goal", cause, fix);
        return problems.refusal();
    }

    /** A # between spaces starts a comment, except in a value that is quoted to the end of its line. */
    private static String withoutComment(String text) {
        int comment = text.replace('\t', ' ').indexOf(COMMENT);
        boolean quoted = comment > 0 && text.endsWith("\"") && text.lastIndexOf('"', comment) >= 0;
        return comment < 0 || quoted ? text : text.substring(0, comment).strip();
    }

    private void readLine(int line, String text) {
        int separator = 0;
        while (separator < text.length() && text.charAt(separator) != ':' && text.charAt(separator) != '=') {
            separator++;
        }
        boolean hasKey = separator < text.length();
        if (text.isEmpty() || (text.startsWith("#") && (hasKey || !inBoard || !looksLikeRow(text)))) {
            return;
        }
        if (hasKey) {
            readEntry(line, text.substring(0, separator), unquoted(text.substring(separator + 1)));
        } else if (inBoard) {
            board.addRow(line, text);
        } else if (BoardPicture.isRow(text)) {
            problems.add(line, "board", "this row has no \"board:\" before it", "Add that line above the rows");
            inBoard = true;
            board.addRow(line, text);
        } else {
            problems.add(line, "", Words.quote(text) + " has no key", "Write key: value, or start a comment with #");
        }
    }

    /** A mistyped row must be reported, never skipped, so among the rows a comment needs a space after its #. */
    private static boolean looksLikeRow(String text) {
        return text.length() > 1 && !Character.isWhitespace(text.charAt(1));
    }

    private void readEntry(int line, String typedKey, String value) {
        String key = Words.fold(typedKey);
        inBoard = "board".equals(Words.nearest(key, KEYS));
        if (!KEYS.contains(key)) {
            problems.add(line, typedKey.strip(), "there is no such key", Words.suggest(key, KEYS));
        } else if (entries.containsKey(key)) {
            problems.add(line, key, "it is already on line " + entry(key).line(), "Keep one of them");
        } else {
            entries.put(key, new Entry(line, value));
            if (inBoard && !value.isEmpty()) {
                board.addRow(line, value);
            }
        }
    }

    private static String unquoted(String typed) {
        String value = typed.strip();
        int last = value.length() - 1;
        boolean quoted = last > 0 && "\"'\u201C".indexOf(value.charAt(0)) >= 0;
        return quoted && "\"'\u201D".indexOf(value.charAt(last)) >= 0
                ? value.substring(1, last).strip()
                : value;
    }

    private Entry entry(String key) {
        return entries.getOrDefault(key, new Entry(Problems.NO_LINE, ""));
    }

    /** The rest of a newer file may mean something else, so its version is the only problem reported. */
    private void checkVersion() throws BadInputException {
        Entry version = entry("version");
        if (version.line() != Problems.NO_LINE && !version.value().equals(String.valueOf(DrillFormat.VERSION))) {
            Problems only = new Problems(fileName);
            String cause = "this Wallkick reads drills of version " + DrillFormat.VERSION + ", not "
                    + Words.quote(version.value());
            only.add(version.line(), "version", cause, "Update Wallkick, or correct the version");
            throw only.refusal();
        }
    }

    private String label(String key, int longest) {
        Entry entry = entry(key);
        String text = entry.value().replace('\t', ' ');
        if (text.length() > longest) {
            problems.add(entry.line(), key, "it has " + text.length() + " characters", "Use at most " + longest);
        } else if (!Words.printable(text).equals(text)) {
            problems.add(entry.line(), key, Words.quote(text) + " has an invisible character", "Remove it");
        }
        return text;
    }

    private String nameOfFile() {
        String file = fileName.substring(Math.max(fileName.lastIndexOf('/'), fileName.lastIndexOf('\\')) + 1);
        String stem = file.lastIndexOf('.') > 0 ? file.substring(0, file.lastIndexOf('.')) : file;
        String name = Words.printable(stem).replace('_', ' ');
        return name.substring(0, Math.min(name.length(), LONGEST_NAME));
    }

    private Piece[] queue() {
        Entry entry = entry("queue");
        List<Piece> pieces = new ArrayList<>();
        for (char letter : entry.value().toCharArray()) {
            Piece piece = Piece.ofLetter(Character.toUpperCase(letter));
            if (piece != null) {
                pieces.add(piece);
            } else if (BETWEEN_PIECES.indexOf(letter) < 0) {
                String cause = Words.quote(String.valueOf(letter)) + " is not a piece";
                problems.add(entry.line(), "queue", cause, "Use I, O, T, S, Z, J or L");
                return new Piece[0];
            }
        }
        if (pieces.isEmpty()) {
            problems.add(entry.line(), "queue", "it is missing", "Add a line such as \"queue: S T\"");
        } else if (pieces.size() > MOST_PIECES) {
            problems.add(entry.line(), "queue", "it has " + pieces.size() + " pieces", "Use at most " + MOST_PIECES);
        }
        return pieces.toArray(new Piece[0]);
    }

    private Goal[] goals(int pieces) {
        Entry entry = entry("goal");
        StringTokenizer typed = new StringTokenizer(entry.value(), ",;");
        if (!typed.hasMoreTokens()) {
            problems.add(entry.line(), "goal", "it is missing", "Add a line such as \"goal: T-spin double\"");
        } else if (pieces > 0 && typed.countTokens() > pieces) {
            String cause = "there are more goals than pieces, and a piece meets only one";
            problems.add(entry.line(), "goal", cause, "Lengthen the queue");
        }
        List<Goal> goals = new ArrayList<>();
        while (typed.hasMoreTokens()) {
            Goal goal = GoalWords.parse(typed.nextToken().strip(), entry.line(), problems);
            if (goal != null) {
                goals.add(goal);
            }
        }
        return goals.toArray(new Goal[0]);
    }
}
