package dev.wallkick.sim.inspect;

import dev.wallkick.firmware.engine.Game;
import dev.wallkick.firmware.engine.field.KickTable;
import dev.wallkick.firmware.engine.field.Piece;
import dev.wallkick.firmware.engine.field.Playfield;
import dev.wallkick.firmware.play.PlacedPiece;
import dev.wallkick.firmware.play.drill.Drill;
import dev.wallkick.firmware.play.fumen.Fumen;
import dev.wallkick.firmware.play.fumen.FumenPage;
import dev.wallkick.firmware.play.fumen.FumenSetup;
import dev.wallkick.firmware.text.BadInputException;
import dev.wallkick.firmware.text.Problems;
import dev.wallkick.firmware.text.Words;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.function.IntBinaryOperator;
import java.util.stream.Collectors;

/** Turns a pasted fumen into a draft, and a draft or a game into a fumen. */
public final class Fumens {
    private static final int MOST_COMMENTS = 8;

    /**
     * A fumen as the editor takes it.
     *
     * @param faults what the draft lacks, or why it cannot be played
     * @param comments the author's, each with its page
     * @param pageCount of the whole fumen
     */
    public record Pasted(DrillDraft draft, List<String> faults, List<String> comments, int pageCount) {}

    private Fumens() {}

    /** Keeps the draft's name and, if the fumen names no piece, its queue. */
    public static Pasted paste(String text, DrillDraft into, KickTable kicks, boolean halfTurns)
            throws BadInputException {
        if (text.isBlank()) {
            throw new BadInputException("The clipboard holds no text. Copy a fumen, or a link to one.");
        }
        List<FumenPage> pages = Fumen.read("clipboard", Problems.NO_LINE, text);
        requireWidth(into.board().width());
        FumenSetup fumen = FumenSetup.of(pages);
        int[] terrain = fumen.start().terrain();

        DrillDraft draft = new DrillDraft(
                into.name(),
                fumen.queue().isEmpty() ? into.queue() : DrillDraft.spelt(fumen.queue()),
                "",
                FilledCells.of(FumenPage.WIDTH, (x, y) -> y < terrain.length && (terrain[y] >> x & 1) != 0),
                !fumen.queue().isEmpty(),
                fumen.solution().stream().map(PlacedPiece::toString).collect(Collectors.joining(", ")),
                fumen.pages());
        List<String> faults = new ArrayList<>();
        if (fumen.redrawnPage() > 0) {
            faults.add("The solution stops before page " + fumen.redrawnPage()
                    + ", whose board is not what the pieces before it left.");
        }
        try {
            draft.toPlay(kicks, halfTurns);
        } catch (BadInputException refusal) {
            faults.add(String.valueOf(refusal.getMessage()));
        }
        return new Pasted(draft, faults, comments(pages), pages.size());
    }

    /** The board in grey, the queue as a quiz, and a page for each piece of the solution. */
    public static String of(DrillDraft draft) throws BadInputException {
        FilledCells board = draft.board();
        List<String> rows = rows(board.width(), board.height(), (x, y) -> board.isFilled(new Cell(x, y)) ? 'X' : '.');
        if (draft.queue().isBlank() && draft.solution().isBlank()) {
            return Fumen.write(FumenSetup.pagesOf(rows, List.of(), List.of()));
        }
        // A fumen has no goals and may have full rows, so neither is a reason to refuse.
        FilledCells empty = new FilledCells(board.width(), Set.of());
        Drill pieces =
                new DrillDraft("", draft.queue(), "clear", empty, true, draft.solution(), draft.pages()).toPlay();
        return Fumen.write(FumenSetup.pagesOf(rows, Drill.queueOf(pieces.scenario()), pieces.solution()));
    }

    /** The stack in its colours, and as a quiz the held piece, the one in play and the previews. */
    public static String of(Game game) throws BadInputException {
        Playfield field = game.field();
        List<String> rows = rows(field.width(), field.stackHeight(), (x, y) -> letterOf(field.cell(x, y)));
        String coming = DrillDraft.spelt(GameFacts.of(game).queue()).replace(" ", "");
        Piece held = game.heldPiece();
        String quiz = coming.isEmpty()
                ? ""
                : "#Q=[" + (held == null ? "" : held) + "](" + coming.charAt(0) + ")" + coming.substring(1);
        return Fumen.write(List.of(new FumenPage(rows, null, quiz)));
    }

    private static char letterOf(int cell) {
        return switch (cell) {
            case Playfield.EMPTY -> '.';
            case Playfield.GARBAGE -> 'X';
            default -> Piece.of(cell).letter();
        };
    }

    private static List<String> rows(int width, int height, IntBinaryOperator letterAt) throws BadInputException {
        requireWidth(width);
        if (height > FumenPage.HEIGHT) {
            throw new BadInputException("A fumen is " + FumenPage.HEIGHT + " rows high, and this stack is " + height
                    + ". Copy a lower one.");
        }
        List<String> rows = new ArrayList<>();
        for (int y = height - 1; y >= 0; y--) {
            StringBuilder row = new StringBuilder();
            for (int x = 0; x < width; x++) {
                row.append((char) letterAt.applyAsInt(x, y));
            }
            rows.add(row.toString());
        }
        return rows;
    }

    private static void requireWidth(int width) throws BadInputException {
        if (width != FumenPage.WIDTH) {
            throw new BadInputException("A fumen is " + FumenPage.WIDTH + " cells wide, and this field is " + width
                    + ". Use a cabinet whose field is as wide, such as the first in the Cabinet menu.");
        }
    }

    /** A page repeats the comment before it, and a quiz is already in the queue. */
    private static List<String> comments(List<FumenPage> pages) {
        List<String> comments = new ArrayList<>();
        String before = "";
        for (int index = 0; index < pages.size(); index++) {
            String comment = pages.get(index).comment().replaceFirst("^(?:#Q=[^;]*+;?)++", "");
            // Once a quiz has advanced, the text after it has lost its spaces.
            String squeezed = comment.replaceAll("\\s", "");
            if (!squeezed.isEmpty() && !squeezed.equals(before)) {
                comments.add("Page " + (index + 1) + ": "
                        + Words.printable(comment.strip().replaceAll("\\s+", " ")));
            }
            before = squeezed;
        }
        int hidden = comments.size() - MOST_COMMENTS;
        if (hidden > 1) {
            comments.subList(MOST_COMMENTS, comments.size()).clear();
            comments.add("and " + hidden + " more comments");
        }
        return comments;
    }
}
