package dev.wallkick.firmware.play.fumen;

import dev.wallkick.firmware.engine.field.Piece;
import dev.wallkick.firmware.play.PlacedPiece;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * One page: a board, and perhaps a piece that is about to be added to it.
 *
 * @param board up to 23 rows of 10, top first, without the empty ones above. A cell is {@code .}, a piece's letter, or
 *     {@code X} for grey. A row may be full.
 * @param garbage the row below the floor, in the same form
 * @param comment as the page shows it, so a quiz has advanced. It is the author's text, and may hold any character.
 * @param locks whether the next page starts with the piece added and full rows removed
 * @param rises whether, if it locks, the garbage row then comes up
 * @param mirrors whether, if it locks, the board is then flipped left to right
 */
public record FumenPage(
        List<String> board,
        String garbage,
        @Nullable PlacedPiece piece,
        String comment,
        boolean locks,
        boolean rises,
        boolean mirrors) {
    public static final int WIDTH = 10;
    public static final int HEIGHT = 23;
    static final String EMPTY_ROW = "..........";

    public FumenPage {
        board = board.stream().dropWhile(EMPTY_ROW::equals).toList();
        if (board.size() > HEIGHT
                || !Stream.concat(board.stream(), Stream.of(garbage)).allMatch(FumenPage::isRow)
                || (piece != null && !piece.isInside(WIDTH, HEIGHT))) {
            throw new IllegalArgumentException("A fumen's field is " + WIDTH + "x" + HEIGHT);
        }
    }

    /** An ordinary page, whose piece locks. */
    public FumenPage(List<String> board, @Nullable PlacedPiece piece, String comment) {
        this(board, EMPTY_ROW, piece, comment, true, false, false);
    }

    private static boolean isRow(String row) {
        return row.length() == WIDTH && row.chars().allMatch(cell -> FumenCodes.CELLS.indexOf(cell) >= 0);
    }

    /** The rows from the floor up, with bit x set for a filled cell. */
    public int[] terrain() {
        int[] terrain = new int[board.size()];
        for (int y = 0; y < terrain.length; y++) {
            for (int x = 0; x < WIDTH; x++) {
                terrain[y] |= board.get(terrain.length - 1 - y).charAt(x) == '.' ? 0 : 1 << x;
            }
        }
        return terrain;
    }

    /** The page that follows if its author changes nothing and gives it this piece. */
    public FumenPage next(@Nullable PlacedPiece nextPiece) {
        String nextComment = Quiz.commentAfter(comment, locks && piece != null ? piece.piece() : null);
        if (!locks) {
            return new FumenPage(board, garbage, nextPiece, nextComment, true, false, false);
        }
        List<String> rows = rowsWithPiece();
        rows.removeIf(row -> row.indexOf('.') < 0);
        if (rises) {
            rows.add(garbage);
        }
        if (mirrors) {
            rows.replaceAll(row -> new StringBuilder(row).reverse().toString());
        }
        List<String> kept = rows.subList(Math.max(0, rows.size() - HEIGHT), rows.size());
        return new FumenPage(kept, rises ? EMPTY_ROW : garbage, nextPiece, nextComment, true, false, false);
    }

    private List<String> rowsWithPiece() {
        List<String> rows = new ArrayList<>(Collections.nCopies(HEIGHT - board.size(), EMPTY_ROW));
        rows.addAll(board);
        for (int cell = 0; piece != null && cell < Piece.CELLS; cell++) {
            int index = HEIGHT - 1 - piece.cellY(cell);
            char[] row = rows.get(index).toCharArray();
            row[piece.cellX(cell)] = piece.piece().letter();
            rows.set(index, new String(row));
        }
        return rows;
    }

    /** Every cell from the top left of a field that high, and then the garbage row. */
    String cells(int height) {
        List<String> rows = board.subList(Math.max(0, board.size() - height), board.size());
        return EMPTY_ROW.repeat(height - rows.size()) + String.join("", rows) + garbage;
    }
}
