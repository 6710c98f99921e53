package dev.wallkick.firmware.store;

import dev.wallkick.firmware.store.value.Hashes;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.nio.ByteBuffer;

/**
 * The envelope of a score file. Every version starts with the magic number and the version, and ends with a CRC-32 of
 * all before it, so a newer file can be told from one whose version field is damaged.
 */
final class RecordsFormat {
    static final int VERSION = 2;

    private static final int MAGIC = 'W' << 24 | 'K' << 16 | 'S' << 8 | 'T';
    private static final int ENVELOPE_BYTES = Integer.BYTES + Short.BYTES + Integer.BYTES;
    private static final long MAX_SEQUENCE = Long.MAX_VALUE / 2;

    /** What a file turned out to hold. */
    sealed interface Content {}

    record Absent() implements Content {}

    record Damaged() implements Content {}

    record Newer(int version) implements Content {}

    /**
     * A file that can be loaded.
     *
     * @param sequence rises with each save
     * @param basis names the cabinet's own last save. A command keeps it, which tells its edit from a file copied in
     */
    record Sound(int version, long sequence, long basis, Records records) implements Content {}

    private RecordsFormat() {}

    /** The basis that a cabinet's own save gives to its file. */
    static long basisOf(long sequence, Records records) throws IOException {
        byte[] bytes = encode(sequence, 0, records);
        return Hashes.mix(sequence, Hashes.checksum(bytes, bytes.length - Integer.BYTES));
    }

    static byte[] encode(long sequence, long basis, Records records) throws IOException {
        if (sequence > MAX_SEQUENCE) {
            // Only an edited file gets here. Writing on would replace it with one that could not be loaded.
            throw new IOException("the score files' save count is at its limit");
        }
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        DataOutputStream out = new DataOutputStream(bytes);
        out.writeInt(MAGIC);
        out.writeShort(VERSION);
        out.writeLong(sequence);
        new RecordsWriter(out).write(records);
        out.writeLong(basis);
        out.writeInt(Hashes.checksum(bytes.toByteArray(), bytes.size()));
        return bytes.toByteArray();
    }

    static Content decode(byte[] bytes) {
        if (bytes.length == 0) {
            return new Absent();
        }
        int checked = bytes.length - Integer.BYTES;
        if (bytes.length < ENVELOPE_BYTES
                || ByteBuffer.wrap(bytes).getInt(checked) != Hashes.checksum(bytes, checked)) {
            return new Damaged();
        }
        try {
            DataInputStream in = new DataInputStream(new ByteArrayInputStream(bytes, 0, checked));
            RecordsReader.require(in.readInt() == MAGIC);
            int version = in.readUnsignedShort();
            if (version > VERSION) {
                return new Newer(version);
            }
            long sequence = in.readLong();
            RecordsReader.require(version > 0 && sequence > 0 && sequence <= MAX_SEQUENCE);
            Records records = new RecordsReader(in, version).read();
            long basis = version == 1 ? Hashes.mix(sequence, Hashes.checksum(bytes, checked)) : in.readLong();
            RecordsReader.require(in.available() == 0);
            return new Sound(version, sequence, basis, records);
        } catch (IOException malformed) {
            return new Damaged();
        }
    }
}
