package dev.wallkick.firmware.tool.analyze;

import dev.wallkick.firmware.engine.Figure;
import dev.wallkick.firmware.engine.Game;
import dev.wallkick.firmware.engine.Match;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** The line of JSON that {@code bot} and {@code replay verify} print. Its counts are the first player's. */
public final class ResultLine {
    private ResultLine() {}

    public static String of(Match match) {
        Game game = match.game(0);
        Map<String, Object> result = new LinkedHashMap<>();
        result.put("mode", match.setup().mode().id());
        result.put("seed", match.setup().seed());
        List<Figure> figures = new ArrayList<>(
                List.of(Figure.SCORE, Figure.LINES, Figure.LEVEL, Figure.PIECES, Figure.TIME, Figure.T_SPINS));
        figures.addAll(game.rules().isModern() ? List.of(Figure.ROWS_SENT) : List.of(Figure.QUADS, Figure.DROUGHT));
        if (match.setup().mode().states(Figure.GRADE)) {
            figures.add(Figure.GRADE);
        }
        figures.add(Figure.BEST_COMBO);
        for (Figure figure : figures) {
            result.put(figure.id, figure == Figure.GRADE ? figure.text(match, 0) : figure.of(match, 0));
        }
        result.put("topped_out", game.isToppedOut());
        result.put("completed", match.isCompleted());
        if (match.winner() != Match.NOBODY) {
            result.put("winner", match.winner() + 1);
        }
        return JsonLine.of(result);
    }
}
