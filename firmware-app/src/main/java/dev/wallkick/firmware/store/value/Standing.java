package dev.wallkick.firmware.store.value;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * How a name stands in a table after one of its games.
 *
 * @param bestBefore the best of its other games there, if it has any
 * @param place that of its best game, from 1, among all the table's {@code games}
 */
public record Standing(Score game, @Nullable Score bestBefore, long place, long games) {
    /** The list is the whole table, best first, with the game in it. */
    public static Standing among(List<Score> table, Score game) {
        Score bestBefore = null;
        int place = 0;
        for (int index = table.size() - 1; index >= 0; index--) {
            Score each = table.get(index);
            if (each.sharesNameWith(game)) {
                place = index + 1;
                bestBefore = each.isSameGameAs(game) ? bestBefore : each;
            }
        }
        return new Standing(game, bestBefore, place, table.size());
    }

    public boolean beatsEarlierBest() {
        return bestBefore != null && game.result().ranking().prefers(game, bestBefore);
    }

    public Score best() {
        return bestBefore == null || beatsEarlierBest() ? game : bestBefore;
    }
}
