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
    static final String FIRST = "scores-a.bin";
    static final String SECOND = "scores-b.bin";

    private final Storage storage;
    private final Memory memory;
    private final ScoreFile first;
    private final ScoreFile second;
    private Records newest = Records.EMPTY;
    private long newestSequence;
    private long basis;
    private long sequence;
    private boolean hasWritten;

    /** Takes in the records that turn up on the disk. */
    interface Memory {
        /** Joins them as {@link Merge} does, and returns them as they would be held had nothing else happened. */
        Records join(Records base, Records found);
    }

    Mirror(Storage storage, Memory memory) {
        this.storage = storage;
        this.memory = memory;
        first = new ScoreFile(storage, FIRST);
        second = new ScoreFile(storage, SECOND);
    }

    List<ScoreFile> files() {
        return List.of(first, second);
    }

    /** The records that were last read or written. */
    Records newest() {
        return newest;
    }

    /** Reads both copies, and hands on whatever is new in them. If one fails, the other is still read. */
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
        return first.holdsTheSameAs(second) && (hasSoundCopy() || (sequence == 0 && !first.isKnown()));
    }

    BitSet namedReplays() {
        BitSet named = new BitSet();
        named.or(first.namedReplays());
        named.or(second.namedReplays());
        return named;
    }

    /** A visitor is a command that edits the files of a cabinet, which may be running. */
    void write(Records records, boolean asVisitor) throws IOException {
        sequence++;
        long newBasis = asVisitor ? basis : RecordsFormat.basisOf(sequence, records);
        byte[] bytes = RecordsFormat.encode(sequence, newBasis, records);
        BitSet replays = records.replayNumbers();
        boolean firstIsWorse = first.sequence() <= second.sequence();
        (firstIsWorse ? first : second).write(sequence, bytes, replays);
        newest = records;
        newestSequence = sequence;
        basis = newBasis;
        hasWritten = true;
        (firstIsWorse ? second : first).write(sequence, bytes, replays);
    }

    private void read(ScoreFile file) throws IOException {
        boolean firstSight = !hasWritten && !file.isKnown();
        RecordsFormat.Sound found = file.readNew();
        if (found == null) {
            return;
        }
        sequence = Math.max(sequence, found.sequence());
        // The two copies as a power cut left them, or a command's edit. Anything else was copied in or mounted.
        boolean inLine = (found.basis() == basis && found.sequence() >= newestSequence)
                || (firstSight && isRelated(found.records()));
        if (inLine && found.sequence() <= newestSequence) {
            return;
        }
        Records records = found.version() == 1 ? Migration.sortedByReplays(found.records(), storage) : found.records();
        newest = memory.join(inLine ? newest : Records.EMPTY, records);
        newestSequence = found.sequence();
        basis = found.basis();
    }

    private boolean isRelated(Records other) {
        return newest.accounts().knows(other.accounts().origin())
                || other.accounts().knows(newest.accounts().origin());
    }
}
