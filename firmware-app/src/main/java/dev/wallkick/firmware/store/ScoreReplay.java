package dev.wallkick.firmware.store;

import dev.wallkick.firmware.store.value.Hashes;
import dev.wallkick.hal.Storage;
import java.io.IOException;
import org.jspecify.annotations.Nullable;

/**
 * Where a score's replay is: in memory, and in a numbered file once the storage worker has written it. It stays in
 * memory while there is room, in case that file is replaced under the running cabinet.
 */
final class ScoreReplay {
    static final int NO_FILE = 0;

    /** Enough for every score, erased or not, in memory and in both copies on the disk. */
    static final int MAX_NUMBER = 3 * 2 * Edits.MOST_ERASED_SCORES;

    private volatile byte @Nullable [] held;
    private volatile int number;
    private volatile int checksum;

    ScoreReplay(byte[] bytes) {
        held = isStorable(bytes) ? bytes : null;
    }

    ScoreReplay(int number, int checksum) {
        this.number = number;
        this.checksum = checksum;
    }

    static boolean isStorable(byte[] replay) {
        return replay.length > 0 && replay.length <= Storage.MAX_BYTES;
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

    byte @Nullable [] held() {
        return held;
    }

    byte @Nullable [] unsaved() {
        return number == NO_FILE ? held : null;
    }

    void letGo() {
        held = null;
    }

    void save(Storage storage, int freeNumber, byte[] bytes) throws IOException {
        storage.write(fileName(freeNumber), bytes);
        checksum = Hashes.checksum(bytes, bytes.length);
        number = freeNumber;
    }

    /** From memory, or else as {@link #readFile}. */
    byte @Nullable [] load(Storage storage) {
        byte[] bytes = held;
        return bytes == null ? readFile(storage) : bytes;
    }

    /** Returns null if the file is gone, or holds anything other than what was written. */
    byte @Nullable [] readFile(Storage storage) {
        try {
            byte[] bytes = number == NO_FILE ? new byte[0] : storage.read(fileName(number));
            return bytes.length > 0 && Hashes.checksum(bytes, bytes.length) == checksum ? bytes : null;
        } catch (IOException unreadable) {
            return null;
        }
    }
}
