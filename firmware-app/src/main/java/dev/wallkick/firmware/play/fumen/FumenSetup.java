package dev.wallkick.firmware.play.fumen;

import dev.wallkick.firmware.engine.field.Piece;
import dev.wallkick.firmware.play.PlacedPiece;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * What a fumen asks a player to do.
 *
 * @param start the first page whose piece locks, or else the first of all
 * @param queue the quiz's pieces, a held one first, and then any more that the solution places
 * @param solution the pieces that lock, up to {@code redrawnPage}
 * @param pages the page of each of those, from 1
 * @param redrawnPage the first page whose piece is on a board that was drawn on since, or 0
 */
public record FumenSetup(
        FumenPage start, List<Piece> queue, List<PlacedPiece> solution, List<Integer> pages, int redrawnPage) {
    public static FumenSetup of(List<FumenPage> all) {
        FumenPage start = all.stream().filter(FumenSetup::places).findFirst().orElse(all.get(0));
        List<PlacedPiece> solution = new ArrayList<>();
        List<Integer> pages = new ArrayList<>();
        FumenPage played = start;
        int redrawn = 0;
        for (int index = all.indexOf(start); index < all.size() && redrawn == 0; index++) {
            PlacedPiece piece = all.get(index).piece();
            if (piece != null && places(all.get(index))) {
                if (Arrays.equals(all.get(index).terrain(), played.terrain())) {
                    solution.add(piece);
                    pages.add(index + 1);
                    played = new FumenPage(played.board(), piece, "").next(null);
                } else {
                    redrawn = index + 1;
                }
            }
        }
        return new FumenSetup(
                start, queueOf(Quiz.of(start.comment()), solution), List.copyOf(solution), List.copyOf(pages), redrawn);
    }

    private static List<Piece> queueOf(@Nullable Quiz quiz, List<PlacedPiece> solution) {
        List<Piece> queue = new ArrayList<>();
        for (char letter : (quiz == null ? "" : quiz.held() + quiz.coming()).toCharArray()) {
            queue.add(Objects.requireNonNull(Piece.ofLetter(letter)));
        }
        List<Piece> unused = new ArrayList<>(queue);
        for (PlacedPiece placed : solution) {
            if (!unused.remove(placed.piece())) {
                queue.add(placed.piece());
            }
        }
        return List.copyOf(queue);
    }

    private static boolean places(FumenPage page) {
        return page.piece() != null && page.locks();
    }

    /** The pages that {@link #of} reads back as this board, queue and solution. The board is as in a page. */
    public static List<FumenPage> pagesOf(List<String> board, List<Piece> queue, List<PlacedPiece> solution) {
        String letters = queue.stream().map(Piece::toString).collect(Collectors.joining());
        List<FumenPage> pages = new ArrayList<>();
        pages.add(
                new FumenPage(board, solution.isEmpty() ? null : solution.get(0), new Quiz("", letters, "").comment()));
        solution.stream()
                .skip(1)
                .forEach(piece -> pages.add(pages.get(pages.size() - 1).next(piece)));
        return pages;
    }
}
