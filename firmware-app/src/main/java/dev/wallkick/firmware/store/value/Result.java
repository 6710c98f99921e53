package dev.wallkick.firmware.store.value;

import dev.wallkick.firmware.engine.Figure;
import dev.wallkick.firmware.engine.Match;
import dev.wallkick.firmware.engine.Mode;
import org.jspecify.annotations.Nullable;

/**
 * How a game ended, for its first player.
 *
 * @param grade empty unless its mode has grades
 * @param level {@link #NONE} unless its mode has levels
 * @param startLevel {@link #NONE} unless its table holds games from several
 */
public record Result(
        TableId table,
        Ranking ranking,
        long score,
        int lines,
        int ticks,
        String grade,
        int level,
        int startLevel,
        @Nullable Duel duel) {
    public static final int NONE = -1;

    public Result(TableId table, Ranking ranking, long score, int lines, int ticks) {
        this(table, ranking, score, lines, ticks, "", NONE, NONE, null);
    }

    /** With those of the grade, the level and the start level that the match's mode states. */
    public Result withDetailsOf(Match match) {
        Mode mode = match.setup().mode();
        return new Result(
                table,
                ranking,
                score,
                lines,
                ticks,
                mode.states(Figure.GRADE) ? Figure.GRADE.text(match, 0) : "",
                mode.states(Figure.LEVEL) ? (int) Figure.LEVEL.of(match, 0) : NONE,
                mode.startLevels() > 0 && !mode.isModern()
                        ? match.setup().rules().startLevel()
                        : NONE,
                duel);
    }

    public Result against(Duel other) {
        return new Result(table, ranking, score, lines, ticks, grade, level, startLevel, other);
    }
}
