package dev.wallkick.firmware.drill;

import dev.wallkick.firmware.engine.Goal;
import dev.wallkick.firmware.engine.Piece;
import dev.wallkick.firmware.engine.Scenario;
import dev.wallkick.firmware.internal.parse.TypedLine;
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

    private static final List<String> KEYS = List.of("version", "name", "hint", "queue", "goal", "board");
    private static final int LONGEST_NAME = 24;
    private static final int LONGEST_HINT = 120;
    private static final int MOST_PIECES = 32;

    private final String fileName;
    private final Problems problems;
    private final BoardPicture board;
    private final Map<String, TypedLine> entries = new HashMap<>();
    private boolean inBoard;

    DrillReader(String fileName) {
        this.fileName = fileName;
        problems = new Problems(fileName);
        board = new BoardPicture(problems);
    }

    Drill read(String text) throws BadInputException {
        for (TypedLine line : TypedLine.allOf(fileName, "drill", DrillFormat.VERSION, KEYS, text)) {
            readLine(line);
        }
        String name = label("name", LONGEST_NAME);
        String hint = label("hint", LONGEST_HINT);
        Piece[] queue = queue();
        Goal[] goals = goals(queue.length);
        if (!board.isDrawn()) {
            problems.add(
                    entry("board").number(),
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
        problems.add(entry("goal").number(), "goal", cause, fix);
        return problems.refusal();
    }

    private void readLine(TypedLine line) {
        if (inBoard && BoardPicture.isDrawnWithSpaces(line.text())) {
            board.refuseSpaces(line.number());
        } else if (line.isComment()
                ? inBoard && looksLikeRow(line.text())
                : line.key().isEmpty() && inBoard) {
            board.addRow(line.number(), line.prose());
        } else if (line.isSetting() && line.key().isEmpty() && BoardPicture.isRow(line.prose())) {
            problems.add(
                    line.number(), "board", "this row has no \"board:\" before it", "Add that line above the rows");
            inBoard = true;
            board.addRow(line.number(), line.prose());
        } else if (line.isSetting()) {
            inBoard = "board".equals(Words.nearest(line.key(), KEYS));
            if (line.addTo(entries, KEYS, problems) && inBoard && !line.rest().isBlank()) {
                String row = line.rest().stripLeading();
                readLine(new TypedLine(line.number(), row, "", row));
            }
        }
    }

    /** A mistyped row must be reported, never skipped, so among the rows a comment needs a space after its #. */
    private static boolean looksLikeRow(String comment) {
        return comment.split("\\s#\\s", 2)[0].matches("#[^\\s:=][^:=]*");
    }

    private TypedLine entry(String key) {
        return entries.getOrDefault(key, new TypedLine(Problems.NO_LINE, "", key, ""));
    }

    private String label(String key, int longest) {
        TypedLine entry = entry(key);
        String text = entry.prose().replace('\t', ' ');
        if (text.length() > longest) {
            problems.add(entry.number(), key, "it has " + text.length() + " characters", "Use at most " + longest);
        } else if (!Words.printable(text).equals(text)) {
            problems.add(entry.number(), key, Words.quote(text) + " has an invisible character", "Remove it");
        }
        return text;
    }

    private String nameOfFile() {
        String name = Words.printable(TypedLine.nameOfFile(fileName)).replace('_', ' ');
        return name.substring(0, Math.min(name.length(), LONGEST_NAME));
    }

    private Piece[] queue() {
        TypedLine entry = entry("queue");
        List<Piece> pieces = new ArrayList<>();
        for (char letter : String.join("", entry.words()).toCharArray()) {
            Piece piece = Piece.ofLetter(Character.toUpperCase(letter));
            if (piece != null) {
                pieces.add(piece);
            } else {
                String cause = Words.quote(String.valueOf(letter)) + " is not a piece";
                problems.add(entry.number(), "queue", cause, "Use I, O, T, S, Z, J or L");
                return new Piece[0];
            }
        }
        if (pieces.isEmpty()) {
            problems.add(entry.number(), "queue", "it is missing", "Add a line such as \"queue: S T\"");
        } else if (pieces.size() > MOST_PIECES) {
            problems.add(entry.number(), "queue", "it has " + pieces.size() + " pieces", "Use at most " + MOST_PIECES);
        }
        return pieces.toArray(new Piece[0]);
    }

    private Goal[] goals(int pieces) {
        TypedLine entry = entry("goal");
        StringTokenizer typed = new StringTokenizer(entry.value().replaceFirst("^#.*", ""), ",;");
        if (!typed.hasMoreTokens()) {
            problems.add(entry.number(), "goal", "it is missing", "Add a line such as \"goal: T-spin double\"");
        } else if (pieces > 0 && typed.countTokens() > pieces) {
            String cause = "there are more goals than pieces, and a piece meets only one";
            problems.add(entry.number(), "goal", cause, "Lengthen the queue");
        }
        List<Goal> goals = new ArrayList<>();
        while (typed.hasMoreTokens()) {
            Goal goal = GoalWords.parse(typed.nextToken().strip(), entry.number(), problems);
            if (goal != null) {
                goals.add(goal);
            }
        }
        return goals.toArray(new Goal[0]);
    }
}
