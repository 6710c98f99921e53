package dev.wallkick.firmware.store;

import dev.wallkick.hal.ForeignFileException;
import dev.wallkick.hal.Storage;
import java.io.IOException;
import java.util.Arrays;
import java.util.BitSet;
import org.jspecify.annotations.Nullable;

/** One of the two copies of the records, and what is known of its bytes on the disk. */
final class ScoreFile {
    static final int MAX_SET_ASIDE = 100;

    private final Storage storage;
    private final String name;
    private final BitSet namedReplays = new BitSet();
    private byte[] seen = new byte[0];
    private boolean changed;
    private byte @Nullable [] failedWrite;
    private long sequence;
    private byte @Nullable [] damagedBytes;
    private boolean foreign;
    private @Nullable String asideName;

    ScoreFile(Storage storage, String name) {
        this.storage = storage;
        this.name = name;
    }

    String name() {
        return name;
    }

    /** Zero unless the file is known to be sound. */
    long sequence() {
        return sequence;
    }

    /** The replay files that this copy may name, were it loaded. */
    BitSet namedReplays() {
        return namedReplays;
    }

    /** Whether it has been seen with anything in it, or written. */
    boolean isKnown() {
        return seen.length > 0;
    }

    boolean holdsTheSameAs(ScoreFile other) {
        return sequence == other.sequence && Arrays.equals(seen, other.seen);
    }

    /** Whether, since this was last asked, something else has replaced or deleted what was known to be there. */
    boolean takeChanged() {
        boolean was = changed;
        changed = false;
        return was;
    }

    boolean isDamaged() {
        return damagedBytes != null || foreign;
    }

    /**
     * Reads the file, and returns what it holds if that is sound and has not been seen before.
     *
     * @throws IOException if it is unreadable or of a newer format, and so must not be written over
     */
    RecordsFormat.@Nullable Sound readNew() throws IOException {
        byte[] bytes = readUnlessForeign(name);
        foreign = bytes == null;
        if (bytes == null) {
            sequence = 0;
            return null;
        }
        if (Arrays.equals(bytes, seen) || isFailedWrite(bytes)) {
            return null;
        }
        RecordsFormat.Content content = RecordsFormat.decode(bytes);
        if (content instanceof RecordsFormat.Newer newer) {
            throw new NewerFormatException(name, newer.version());
        }
        changed |= isKnown();
        seen = bytes;
        sequence = 0;
        damagedBytes = content instanceof RecordsFormat.Damaged ? bytes : null;
        if (content instanceof RecordsFormat.Sound sound) {
            sequence = sound.sequence();
            namedReplays.or(sound.records().replayNumbers());
            return sound;
        }
        return null;
    }

    /** All of our own last try, or the start of it. */
    private boolean isFailedWrite(byte[] bytes) {
        return failedWrite != null
                && bytes.length <= failedWrite.length
                && Arrays.equals(bytes, 0, bytes.length, failedWrite, 0, bytes.length);
    }

    /** Keeps a damaged file under a name of its own, and returns that name. Returns null if there is no damage. */
    @Nullable
    String setAside() throws IOException {
        if (foreign) {
            String unused = nameFor(new byte[0]);
            storage.rename(name, unused);
            foreign = false;
            return unused;
        }
        if (damagedBytes == null) {
            return null;
        }
        // A failed try keeps its name, or a full disk would use them all up.
        if (asideName == null) {
            asideName = nameFor(damagedBytes);
        }
        if (!Arrays.equals(storage.read(asideName), damagedBytes)) {
            storage.write(asideName, damagedBytes);
        }
        String used = asideName;
        damagedBytes = null;
        asideName = null;
        return used;
    }

    void write(long newSequence, byte[] bytes, BitSet replays) throws IOException {
        // A write that fails leaves the old bytes, the new ones or neither.
        sequence = 0;
        namedReplays.or(replays);
        failedWrite = bytes;
        storage.write(name, bytes);
        failedWrite = null;
        seen = bytes;
        sequence = newSequence;
        namedReplays.and(replays);
    }

    private String nameFor(byte[] damaged) throws IOException {
        for (int number = 1; number <= MAX_SET_ASIDE; number++) {
            String candidate = "damaged-" + number + ".bin";
            byte[] held = readUnlessForeign(candidate);
            if (held != null && (held.length == 0 || Arrays.equals(held, damaged))) {
                return candidate;
            }
        }
        throw new IOException(name + " is damaged, and " + MAX_SET_ASIDE
                + " damaged files are already set aside. Delete damaged-*.bin, and replace the card.");
    }

    private byte @Nullable [] readUnlessForeign(String file) throws IOException {
        try {
            return storage.read(file);
        } catch (ForeignFileException notOurs) {
            return null;
        }
    }
}
