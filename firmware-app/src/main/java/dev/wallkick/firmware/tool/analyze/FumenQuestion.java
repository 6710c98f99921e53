package dev.wallkick.firmware.tool.analyze;

import dev.wallkick.firmware.engine.field.Piece;
import dev.wallkick.firmware.play.PlacedPiece;
import dev.wallkick.firmware.play.fumen.Fumen;
import dev.wallkick.firmware.play.fumen.FumenPage;
import dev.wallkick.firmware.text.BadInputException;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Answers {@code fumen}: the pages that a shared string holds. */
final class FumenQuestion {
    private FumenQuestion() {}

    static Map<String, Object> answer(Question question) throws BadInputException {
        String text = question.get("fumen").text();
        List<Map<String, @Nullable Object>> pages = new ArrayList<>();
        for (FumenPage page : Fumen.read(question.file(), question.line(), text)) {
            PlacedPiece piece = page.piece();
            Map<String, @Nullable Object> facts = new LinkedHashMap<>();
            facts.put(
                    "board",
                    page.board().stream()
                            .map(row -> row.replaceAll("[^.]", "X"))
                            .toList());
            facts.put("piece", piece == null ? null : piece.piece().toString());
            facts.put("cells", piece == null ? null : cells(piece));
            facts.put("comment", page.comment());
            pages.add(facts);
        }
        return Map.of("pages", pages);
    }

    private static List<List<Integer>> cells(PlacedPiece piece) {
        return IntStream.range(0, Piece.CELLS)
                .mapToObj(cell -> List.of(piece.cellX(cell), piece.cellY(cell)))
                .sorted(Answers.BY_X_THEN_Y)
                .toList();
    }
}
