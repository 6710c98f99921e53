package dev.wallkick.firmware.store;

import dev.wallkick.hal.Storage;
import java.io.IOException;
import java.util.BitSet;
import java.util.List;

/**
 * The records on the disk, kept twice. A save writes the worse copy first and touches the other only once that has
 * succeeded, so a power cut always leaves a sound one; and between saves, either copy alone holds everything.
 */
final class Mirror {
    private final ScoreFile first;
    private final ScoreFile second;
    private Records newest = Records.EMPTY;
    private long newestSequence;
    private long sequence;

    Mirror(Storage storage) {
        first = new ScoreFile(storage, "scores-a.bin");
        second = new ScoreFile(storage, "scores-b.bin");
    }

    List<ScoreFile> files() {
        return List.of(first, second);
    }

    /** The newest records that have been read. */
    Records newest() {
        return newest;
    }

    /** Reads whichever copy is not yet known. If one fails, {@link #newest} still has the other. */
    void read() throws IOException {
        try {
            read(first);
        } finally {
            read(second);
        }
    }

    boolean hasSoundCopy() {
        return first.sequence() > 0 || second.sequence() > 0;
    }

    boolean copiesAgree() {
        return first.sequence() == sequence && second.sequence() == sequence;
    }

    BitSet namedReplays() {
        BitSet named = new BitSet();
        named.or(first.namedReplays());
        named.or(second.namedReplays());
        return named;
    }

    void write(Records records) throws IOException {
        sequence++;
        byte[] bytes = RecordsFormat.encode(sequence, records);
        BitSet replays = records.replayNumbers();
        boolean firstIsWorse = first.sequence() <= second.sequence();
        (firstIsWorse ? first : second).write(sequence, bytes, replays);
        (firstIsWorse ? second : first).write(sequence, bytes, replays);
    }

    private void read(ScoreFile file) throws IOException {
        Records records = file.readNew();
        if (records != null && file.sequence() > newestSequence) {
            newestSequence = file.sequence();
            sequence = Math.max(sequence, newestSequence);
            newest = records;
        }
    }
}
