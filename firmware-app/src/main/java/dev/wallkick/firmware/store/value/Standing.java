package dev.wallkick.firmware.store.value;

import org.jspecify.annotations.Nullable;

/**
 * How a name stands in a table after one of its games.
 *
 * @param bestBefore the best of its other games there, if it has any
 * @param place that of its best game, from 1, among all the table's {@code games}
 */
public record Standing(Score game, @Nullable Score bestBefore, long place, long games) {
    public boolean beatsEarlierBest() {
        return bestBefore != null && game.result().ranking().prefers(game, bestBefore);
    }

    public Score best() {
        return bestBefore == null || beatsEarlierBest() ? game : bestBefore;
    }
}
