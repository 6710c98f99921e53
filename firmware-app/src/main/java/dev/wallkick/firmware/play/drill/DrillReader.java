package dev.wallkick.firmware.play.drill;

import dev.wallkick.firmware.engine.Goal;
import dev.wallkick.firmware.engine.Scenario;
import dev.wallkick.firmware.engine.field.Piece;
import dev.wallkick.firmware.play.PlacedPiece;
import dev.wallkick.firmware.play.fumen.Fumen;
import dev.wallkick.firmware.play.fumen.FumenPage;
import dev.wallkick.firmware.play.fumen.FumenSetup;
import dev.wallkick.firmware.text.BadInputException;
import dev.wallkick.firmware.text.Problems;
import dev.wallkick.firmware.text.TypedLine;
import dev.wallkick.firmware.text.Values;
import dev.wallkick.firmware.text.Words;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.StringTokenizer;
import org.jspecify.annotations.Nullable;

/** Reads one drill file: lines of {@code key: value}, of which a board, a solution and a fumen may run on below. */
final class DrillReader {

    private static final List<String> KEYS =
            List.of("version", "name", "hint", "queue", "goal", "board", "hold", "solution", "fumen");
    private static final int LONGEST_NAME = 24;
    private static final int LONGEST_HINT = 120;
    private static final int MOST_PIECES = 32;
    private static final int MOST_PIECES_WITH_A_SOLUTION = 200;

    private final String fileName;
    private final Problems problems;
    private final BoardPicture board;
    private final Map<String, TypedLine> entries = new HashMap<>();
    private final GivenSolution solution;
    private final StringBuilder fumenText = new StringBuilder();

    /** The latest key, to which a line without one belongs. */
    private String section = "";

    DrillReader(String fileName) {
        this.fileName = fileName;
        problems = new Problems(fileName);
        board = new BoardPicture(problems);
        solution = new GivenSolution(problems);
    }

    Drill read(String text) throws BadInputException {
        for (TypedLine line : TypedLine.allOf(fileName, "drill", DrillFormat.VERSION, KEYS, text)) {
            readLine(line);
        }
        String name = label("name", LONGEST_NAME);
        String hint = label("hint", LONGEST_HINT);
        FumenSetup fumen = fumen();
        if (!board.isDrawn()) {
            problems.add(
                    entry("board").number(),
                    "board",
                    "it is missing",
                    "Add \"board:\" and then rows like XXX..XXX; a line that starts with \"# \" is a comment");
        } else if (board.width() > 0) {
            solution.checkBounds(board.width());
        }
        List<PlacedPiece> placements = solution.placements;
        Piece[] queue = queue(
                fumen == null || fumen.queue().isEmpty()
                        ? placements.stream().map(PlacedPiece::piece).toList()
                        : fumen.queue());
        boolean hold =
                hold(fumen != null && !(placements.isEmpty() && fumen.queue().isEmpty()));
        Goal[] goals = goals(queue.length);
        problems.throwIfAny();
        Scenario scenario = new Scenario(board.terrain(), queue, goals);
        return new Drill(
                name.isEmpty() ? nameOfFile() : name,
                hint,
                board.width(),
                hold ? scenario.withHold() : scenario,
                placements);
    }

    /** For a drill whose own solution cannot be played. */
    BadInputException refuse(Walkthrough.Fault fault) {
        solution.note(fault);
        return problems.refusal();
    }

    /** For a drill that reads well but cannot be won. */
    BadInputException refuseGoal(String cause, String fix) {
        problems.add(entry("goal").number(), "goal", cause, fix);
        return problems.refusal();
    }

    private void readLine(TypedLine line) {
        boolean inBoard = section.equals("board");
        if (line.isSetting()
                && !List.of("name", "hint").contains(line.key())
                && Fumen.isMeant(line.text().split("\\s#", 2)[0])) {
            section = "fumen";
            if (!fumenText.isEmpty() || !entries.containsKey(section)) {
                new TypedLine(line.number(), line.text(), section, "").addTo(entries, KEYS, problems);
            }
            fumenText.append(KEYS.contains(line.key()) ? line.prose() : line.text());
        } else if (inBoard && BoardPicture.isDrawnWithSpaces(line.text())) {
            board.refuseSpaces(line.number());
        } else if (line.isComment()
                ? inBoard && looksLikeRow(line.text())
                : line.key().isEmpty() && inBoard) {
            board.addRow(line.number(), line.prose());
        } else if (line.isSetting()) {
            readSetting(line);
        }
    }

    private void readSetting(TypedLine line) {
        if (line.key().isEmpty() && section.equals("solution")) {
            solution.addTyped(line.number(), line.value());
        } else if (line.key().isEmpty() && section.equals("fumen")) {
            fumenText.append(line.prose());
        } else if (line.key().isEmpty() && BoardPicture.isRow(line.prose())) {
            problems.add(
                    line.number(), "board", "this row has no \"board:\" before it", "Add that line above the rows");
            section = "board";
            board.addRow(line.number(), line.prose());
        } else {
            section = Objects.requireNonNullElse(Words.nearest(line.key(), KEYS), "");
            boolean runsOn = List.of("board", "solution", "fumen").contains(section);
            if (line.addTo(entries, KEYS, problems) && runsOn && !line.rest().isBlank()) {
                String first = line.rest().stripLeading();
                readLine(new TypedLine(line.number(), first, "", first));
            }
        }
    }

    /** Takes the board from the file's fumen, and the solution too unless the file has its own. */
    private @Nullable FumenSetup fumen() throws BadInputException {
        int line = entry("fumen").number();
        if (line == Problems.NO_LINE) {
            return null;
        } else if (board.isDrawn()) {
            problems.add(line, "fumen", "the board is drawn as well", "Keep one of the two");
            throw problems.refusal();
        }
        FumenSetup fumen;
        try {
            fumen = FumenSetup.of(Fumen.read(fileName, line, fumenText.toString()));
        } catch (BadInputException refusal) {
            problems.include(line, refusal);
            throw problems.refusal();
        }
        if (fumen.start().board().stream().anyMatch(row -> row.indexOf('.') < 0)) {
            problems.add(
                    line,
                    "fumen",
                    "its board has a full row, which would have cleared",
                    "Place the pieces page by page, rather than drawing them");
            throw problems.refusal();
        }
        board.addRow(line, ".".repeat(FumenPage.WIDTH));
        fumen.start().board().forEach(row -> board.addRow(line, row.replaceAll("[^.]", "X")));
        if (!entries.containsKey("solution")) {
            solution.addPages(line, fumen);
        }
        return fumen;
    }

    private boolean hold(boolean otherwise) {
        TypedLine entry = entry("hold");
        Boolean hold = entries.containsKey("hold") ? Values.flag(entry.value()) : Boolean.valueOf(otherwise);
        if (hold == null) {
            problems.add(entry.number(), "hold", Words.quote(entry.value()) + " is not a choice", "Write yes or no");
        }
        return Boolean.TRUE.equals(hold);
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

    private Piece[] queue(List<Piece> otherwise) {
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
        pieces = pieces.isEmpty() ? otherwise : pieces;
        int most = solution.placements.isEmpty() ? MOST_PIECES : MOST_PIECES_WITH_A_SOLUTION;
        if (pieces.isEmpty()) {
            problems.add(entry.number(), "queue", "it is missing", "Add a line such as \"queue: S T\"");
        } else if (pieces.size() > most) {
            problems.add(entry.number(), "queue", "it has " + pieces.size() + " pieces", "Use at most " + most);
        }
        return pieces.toArray(new Piece[0]);
    }

    private Goal[] goals(int pieces) {
        TypedLine entry = entry("goal");
        StringTokenizer typed = new StringTokenizer(entry.value().replaceFirst("^#.*", ""), ",;");
        List<Goal> ofSolution = solution.placements.isEmpty() || !problems.isEmpty()
                ? List.of()
                : Walkthrough.goalsOf(board.width(), board.terrain(), solution.placements);
        if (!typed.hasMoreTokens() && solution.placements.isEmpty()) {
            problems.add(entry.number(), "goal", "it is missing", "Add a line such as \"goal: T-spin double\"");
        } else if (pieces > 0 && typed.countTokens() > pieces) {
            String cause = "there are more goals than pieces, and a piece meets only one";
            problems.add(entry.number(), "goal", cause, "Lengthen the queue");
        }
        List<Goal> goals = new ArrayList<>(typed.hasMoreTokens() ? List.of() : ofSolution);
        while (typed.hasMoreTokens()) {
            String words = typed.nextToken().strip();
            if (!words.equalsIgnoreCase(GoalWords.BUILD)) {
                Optional.ofNullable(GoalWords.parse(words, entry.number(), problems))
                        .ifPresent(goals::add);
            } else if (!typed.hasMoreTokens()
                    && !ofSolution.isEmpty()
                    && ofSolution.get(ofSolution.size() - 1).isBuilding()) {
                goals.add(ofSolution.get(ofSolution.size() - 1));
            } else if (problems.isEmpty()) {
                problems.add(
                        entry.number(),
                        "goal",
                        "\"build\" means the shape that the solution leaves",
                        "Put it last, and give a solution that does not end on a clear");
            }
        }
        if (goals.size() > Scenario.MAX_GOALS) {
            problems.add(
                    entry.number(),
                    "goal",
                    "there are " + goals.size() + " goals",
                    "Use at most " + Scenario.MAX_GOALS);
        }
        return goals.toArray(new Goal[0]);
    }
}
