package dev.wallkick.firmware.store.value;

import dev.wallkick.hal.Storage;

/**
 * Tells a game's replay from whatever else its file may come to hold.
 *
 * @param bytes 0 if the game has no replay
 * @param oldFile where an earlier release kept it, or empty
 */
public record ReplayRef(int checksum, int bytes, String oldFile) {
    public static final ReplayRef NONE = new ReplayRef(0, 0, "");

    public static ReplayRef of(byte[] replay) {
        return replay.length > Storage.MAX_BYTES
                ? NONE
                : new ReplayRef(Hashes.checksum(replay, replay.length), replay.length, "");
    }

    public boolean matches(byte[] replay) {
        return bytes > 0 && replay.length == bytes && Hashes.checksum(replay, bytes) == checksum;
    }
}
