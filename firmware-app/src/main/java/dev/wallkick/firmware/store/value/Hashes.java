package dev.wallkick.firmware.store.value;

import java.util.zip.CRC32;

/** Checksums and names that end up in the score file, and so must be the same in every release. */
public final class Hashes {
    private static final long GOLDEN_RATIO = 0x9E3779B97F4A7C15L;

    private Hashes() {}

    public static int checksum(byte[] bytes, int length) {
        CRC32 crc = new CRC32();
        crc.update(bytes, 0, length);
        return (int) crc.getValue();
    }

    public static long mix(long hash, long value) {
        long spread = (hash + value + 1) * GOLDEN_RATIO;
        return spread ^ (spread >>> Integer.SIZE);
    }

    /** No bytes leave the hash as it was. A CRC would not do: files that end with their own have few between them. */
    public static long mix(long hash, byte[] bytes) {
        long mixed = hash;
        for (byte next : bytes) {
            mixed = mix(mixed, next);
        }
        return mixed;
    }

    public static long mix(long hash, String text) {
        long mixed = mix(hash, text.length());
        for (int index = 0; index < text.length(); index++) {
            mixed = mix(mixed, text.charAt(index));
        }
        return mixed;
    }
}
