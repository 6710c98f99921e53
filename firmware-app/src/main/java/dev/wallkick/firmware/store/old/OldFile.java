package dev.wallkick.firmware.store.old;

import dev.wallkick.firmware.store.value.Choice;
import dev.wallkick.firmware.store.value.Ledger;
import dev.wallkick.firmware.store.value.Moment;
import dev.wallkick.firmware.store.value.Score;
import java.util.ArrayList;
import java.util.List;

/**
 * What a score file of version 1 or 2 holds.
 *
 * @param hash of its bytes
 * @param sequence rose with each save
 * @param origin names the cabinet, unless it is {@link #ORIGIN_OF_VERSION_1}
 * @param total the credits, and the audits with the shares in them
 * @param erasures the undo stack, oldest first
 */
record OldFile(
        int version,
        long hash,
        long sequence,
        long origin,
        Ledger total,
        List<Share> shares,
        String lastName,
        List<Choice> choices,
        List<Note> notes,
        Tables present,
        List<Erasure> erasures) {
    /** Every cabinet that began on version 1 has this origin, also once it has saved version 2. */
    static final long ORIGIN_OF_VERSION_1 = 1;

    /** The audits that a restore took in from another origin. */
    record Share(long origin, Ledger audits) {}

    record Note(String topic, String key, String value) {}

    /**
     * Top tens, each best first. A game that is in several is one object.
     *
     * @param event its id, or 0 if the second tables are a day's
     */
    record Tables(List<List<Score>> allTime, long event, Moment began, List<List<Score>> ofEvent) {
        List<Score> games() {
            List<Score> games = new ArrayList<>();
            allTime.forEach(games::addAll);
            ofEvent.forEach(games::addAll);
            return games;
        }
    }

    /** What one act of the owner's took away. */
    record Erasure(long id, Kind kind, Tables taken) {}

    enum Kind {
        SCORE,
        TABLE,
        RESET,
        EVENT
    }

    boolean namesItsCabinet() {
        return origin != ORIGIN_OF_VERSION_1;
    }

    /** The erasures' tables, oldest first, and then the present ones. */
    List<Tables> history() {
        List<Tables> history = new ArrayList<>();
        for (Erasure erasure : erasures) {
            history.add(erasure.taken());
        }
        history.add(present);
        return history;
    }
}
