package dev.wallkick.firmware.store.report;

import dev.wallkick.firmware.engine.Figure;
import org.jspecify.annotations.Nullable;

/**
 * One line of a table.
 *
 * @param id 16 hexadecimal digits that stay with the game
 * @param place counted from 1
 * @param date when the game ended, in ISO 8601 with the cabinet's offset; null if its clock was not set
 * @param replay null unless the file is there and still holds this game
 */
public record ListedScore(
        String id,
        int place,
        String name,
        long score,
        int lines,
        int ticks,
        @Nullable String date,
        @Nullable String replay) {
    public long number(Figure column) {
        return column.of(score, lines, ticks);
    }
}
