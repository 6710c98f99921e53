package dev.wallkick.firmware.store;

import dev.wallkick.hal.Storage;
import java.io.IOException;
import org.jspecify.annotations.Nullable;

/** Where a score's replay is: in memory until the storage worker has written it, then in a numbered file. */
final class ScoreReplay {
    static final int NO_FILE = 0;

    /** Enough for every score of the table in memory and of both copies on the disk. */
    static final int MAX_NUMBER = 3 * Records.MAX_TABLES * Store.PLACES;

    private volatile byte @Nullable [] unsaved;
    private volatile int number;
    private volatile int checksum;

    ScoreReplay(byte[] bytes) {
        unsaved = Store.isStorable(bytes) ? bytes : null;
    }

    ScoreReplay(int number, int checksum) {
        this.number = number;
        this.checksum = checksum;
    }

    static String fileName(int number) {
        return "score-" + number + ".wkr";
    }

    int number() {
        return number;
    }

    int checksum() {
        return checksum;
    }

    byte @Nullable [] unsaved() {
        return unsaved;
    }

    void dropUnsaved() {
        unsaved = null;
    }

    void save(Storage storage, int freeNumber, byte[] bytes) throws IOException {
        storage.write(fileName(freeNumber), bytes);
        checksum = RecordsFormat.checksum(bytes, bytes.length);
        number = freeNumber;
        unsaved = null;
    }

    /** Returns null if the replay is gone, or if its file holds anything other than what was written. */
    byte @Nullable [] load(Storage storage) {
        byte[] bytes = unsaved;
        if (bytes != null || number == NO_FILE) {
            return bytes;
        }
        try {
            bytes = storage.read(fileName(number));
        } catch (IOException unreadable) {
            return null;
        }
        return bytes.length > 0 && RecordsFormat.checksum(bytes, bytes.length) == checksum ? bytes : null;
    }
}
