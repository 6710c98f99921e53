package dev.wallkick.firmware.tool.analyze;

import dev.wallkick.firmware.engine.Game;
import dev.wallkick.firmware.engine.Match;
import java.util.LinkedHashMap;
import java.util.Map;

/** The line of JSON that {@code bot} and {@code replay verify} print. Its counts are the first player's. */
public final class ResultLine {
    private ResultLine() {}

    public static String of(Match match) {
        Game game = match.game(0);
        Map<String, Object> result = new LinkedHashMap<>();
        result.put("mode", match.setup().mode().id());
        result.put("seed", match.setup().seed());
        result.put("score", game.stats().score());
        result.put("lines", game.stats().lines());
        result.put("level", game.stats().level());
        result.put("pieces", game.stats().pieces());
        result.put("ticks", match.ticks());
        result.put("tspins", game.stats().tSpins());
        if (game.rules().isModern()) {
            result.put("attack", game.stats().attack());
        } else {
            result.put("quad_percent", game.stats().quadPercent());
            result.put("longest_drought", game.stats().longestDrought());
        }
        if (!game.stats().grade().isEmpty()) {
            result.put("grade", game.stats().grade());
        }
        result.put("longest_combo", game.stats().longestCombo());
        result.put("topped_out", game.isToppedOut());
        result.put("completed", match.isCompleted());
        if (match.winner() != Match.NOBODY) {
            result.put("winner", match.winner() + 1);
        }
        return JsonLine.of(result);
    }
}
