package dev.wallkick.firmware.store;

import dev.wallkick.hal.Storage;
import java.io.IOException;
import java.util.BitSet;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Sees that each score's replay has a file, also after files have been copied over or a backup taken in. */
final class ReplayFiles {
    /** The most that replays may hold of the heap while the disk refuses them. */
    static final int MAX_UNSAVED_REPLAY_BYTES = Storage.MAX_BYTES;

    private static final int MAX_SAVED_REPLAY_BYTES = Storage.MAX_BYTES / 4;

    private final Storage storage;

    /** Other places where a game's replay may be, by the game's id. */
    private final Map<Long, Spare> spares = new HashMap<>();

    private boolean inDoubt;
    private boolean awaitNaming;

    private record Spare(ScoreReplay replay, Storage storage) {}

    ReplayFiles(Storage storage) {
        this.storage = storage;
    }

    /** The lowest places leave memory first. If their replays are not saved yet, only their scores stay. */
    static void shed(Records records) {
        int unsavedRoom = MAX_UNSAVED_REPLAY_BYTES;
        int savedRoom = MAX_SAVED_REPLAY_BYTES;
        for (ScoreReplay replay : records.replaysByPlace()) {
            byte[] held = replay.held();
            int size = held == null ? 0 : held.length;
            boolean saved = replay.number() != ScoreReplay.NO_FILE;
            if (size > (saved ? savedRoom : unsavedRoom)) {
                replay.letGo();
            } else if (saved) {
                savedRoom -= size;
            } else {
                unsavedRoom -= size;
            }
        }
    }

    /** The files may no longer be what was written, so the next save checks them. */
    void doubt() {
        inDoubt = true;
    }

    /** Offers the replays of these records, in that storage, for any that turn out to be lost. */
    void offer(Records others, Storage source) {
        for (Score game : others.games().values()) {
            spares.put(game.id(), new Spare(game.replay(), source));
        }
    }

    /** Whether a file has been written that no score file names yet. */
    boolean awaitNaming() {
        return awaitNaming;
    }

    void wereNamed() {
        awaitNaming = false;
    }

    /** Each goes to a file that no table names, in memory or on the disk. */
    void save(Records records, BitSet namedOnDisk) throws IOException {
        BitSet taken = records.replayNumbers();
        taken.or(namedOnDisk);
        for (ScoreReplay replay : records.replaysByPlace()) {
            save(replay, replay.unsaved(), taken);
        }
        if (inDoubt) {
            for (Score game : records.games().values()) {
                if (game.replay().readFile(storage) == null) {
                    byte[] held = game.replay().held();
                    Spare spare = spares.get(game.id());
                    save(
                            game.replay(),
                            held != null || spare == null
                                    ? held
                                    : spare.replay().load(spare.storage()),
                            taken);
                }
            }
        }
        inDoubt = false;
        spares.clear();
    }

    private void save(ScoreReplay replay, byte @Nullable [] bytes, BitSet taken) throws IOException {
        int number = taken.nextClearBit(ScoreReplay.NO_FILE + 1);
        if (bytes != null && number <= ScoreReplay.MAX_NUMBER) {
            replay.save(storage, number, bytes);
            taken.set(number);
            awaitNaming = true;
        }
    }
}
