package dev.wallkick.firmware.store;

import dev.wallkick.firmware.store.value.Score;
import dev.wallkick.firmware.store.value.Standing;
import java.util.concurrent.atomic.AtomicReference;
import org.jspecify.annotations.Nullable;

/**
 * What a game achieved as it ended. It is never saved, so nothing but playing makes one.
 *
 * @param eventPlace in {@link Store#eventScores}, from 0, or {@link Store#NO_PLACE}
 */
public record Placing(
        Score game, int place, int eventPlace, long nanos, AtomicReference<@Nullable Enquiry<Standing>> asked) {
    /** Whether it is in a top ten and worth celebrating. A game with no lines is saved, but no more. */
    public boolean earnsName() {
        return (place != Store.NO_PLACE || eventPlace != Store.NO_PLACE) && game.lines() > 0;
    }

    public boolean isRecord() {
        return place == 0 && earnsName();
    }

    public boolean isEventRecord() {
        return game.event() != 0 && eventPlace == 0 && earnsName();
    }

    /** Null until {@link Store#standing} has been asked about it, and has answered. */
    public @Nullable Standing standing() {
        Enquiry<Standing> enquiry = asked.get();
        return enquiry == null ? null : enquiry.answer();
    }
}
