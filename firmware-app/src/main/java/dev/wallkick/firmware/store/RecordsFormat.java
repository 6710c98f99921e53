package dev.wallkick.firmware.store;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;
import java.util.zip.CRC32;

/**
 * The bytes of a score file. Every version starts with the magic number and the version, and ends with a CRC-32 of all
 * before it, so a newer file can be told from one whose version field is damaged.
 */
final class RecordsFormat {
    static final int VERSION = 1;

    private static final int MAGIC = 'W' << 24 | 'K' << 16 | 'S' << 8 | 'T';
    private static final int ENVELOPE_BYTES = Integer.BYTES + Short.BYTES + Integer.BYTES;
    private static final long MAX_SEQUENCE = Long.MAX_VALUE / 2;

    /** What a file turned out to hold. */
    sealed interface Content {}

    record Absent() implements Content {}

    record Damaged() implements Content {}

    record Newer(int version) implements Content {}

    /** The sequence number rises with each save. */
    record Sound(long sequence, Records records) implements Content {}

    private RecordsFormat() {}

    static int checksum(byte[] bytes, int length) {
        CRC32 crc = new CRC32();
        crc.update(bytes, 0, length);
        return (int) crc.getValue();
    }

    static byte[] encode(long sequence, Records records) throws IOException {
        if (sequence > MAX_SEQUENCE) {
            // Only an edited file gets here. Writing on would replace it with one that could not be loaded.
            throw new IOException("the score files' save count is at its limit");
        }
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        DataOutputStream out = new DataOutputStream(bytes);
        out.writeInt(MAGIC);
        out.writeShort(VERSION);
        out.writeLong(sequence);
        writeLedger(out, records.ledger());
        out.writeUTF(records.lastName());
        out.writeByte(records.choices().size());
        for (Choice choice : records.choices()) {
            out.writeUTF(choice.key());
            out.writeUTF(choice.configured());
            out.writeUTF(choice.chosen());
        }
        out.writeByte(records.tables().size());
        for (ScoreTable table : records.tables()) {
            writeTable(out, table);
        }
        out.writeInt(checksum(bytes.toByteArray(), bytes.size()));
        return bytes.toByteArray();
    }

    static Content decode(byte[] bytes) {
        if (bytes.length == 0) {
            return new Absent();
        }
        int checked = bytes.length - Integer.BYTES;
        if (bytes.length < ENVELOPE_BYTES || ByteBuffer.wrap(bytes).getInt(checked) != checksum(bytes, checked)) {
            return new Damaged();
        }
        try {
            DataInputStream in = new DataInputStream(new ByteArrayInputStream(bytes, 0, checked));
            require(in.readInt() == MAGIC);
            int version = in.readUnsignedShort();
            if (version > VERSION) {
                return new Newer(version);
            }
            long sequence = in.readLong();
            require(version == VERSION && sequence > 0 && sequence <= MAX_SEQUENCE);
            Records records = readRecords(in);
            require(in.available() == 0);
            return new Sound(sequence, records);
        } catch (IOException malformed) {
            return new Damaged();
        }
    }

    private static void writeLedger(DataOutputStream out, Ledger ledger) throws IOException {
        out.writeInt(ledger.credits());
        out.writeInt(ledger.partPulses());
        out.writeLong(ledger.coins());
        out.writeLong(ledger.plays());
        out.writeLong(ledger.playTicks());
    }

    private static void writeTable(DataOutputStream out, ScoreTable table) throws IOException {
        out.writeUTF(table.id().mode());
        out.writeUTF(table.id().profile());
        out.writeByte(table.id().columns());
        out.writeByte(table.id().rows());
        out.writeBoolean(table.ranking() == Ranking.SHORTEST_TIME);
        out.writeByte(table.scores().size());
        for (Score score : table.scores()) {
            out.writeUTF(score.name());
            out.writeLong(score.score());
            out.writeInt(score.lines());
            out.writeInt(score.ticks());
            out.writeShort(score.replay().number());
            out.writeInt(score.replay().checksum());
        }
    }

    private static Records readRecords(DataInputStream in) throws IOException {
        Ledger ledger = new Ledger(in.readInt(), in.readInt(), in.readLong(), in.readLong(), in.readLong());
        String lastName = in.readUTF();
        List<Choice> choices = new ArrayList<>();
        for (int left = readCount(in, Records.MAX_CHOICES); left > 0; left--) {
            choices.add(new Choice(in.readUTF(), in.readUTF(), in.readUTF()));
        }
        List<ScoreTable> tables = new ArrayList<>();
        for (int left = readCount(in, Records.MAX_TABLES); left > 0; left--) {
            tables.add(readTable(in));
        }
        return new Records(List.copyOf(tables), lastName, ledger, List.copyOf(choices));
    }

    private static ScoreTable readTable(DataInputStream in) throws IOException {
        TableId id = new TableId(in.readUTF(), in.readUTF(), in.readUnsignedByte(), in.readUnsignedByte());
        Ranking ranking = in.readBoolean() ? Ranking.SHORTEST_TIME : Ranking.HIGHEST_SCORE;
        List<Score> scores = new ArrayList<>();
        for (int left = readCount(in, Store.PLACES); left > 0; left--) {
            String name = in.readUTF();
            long score = in.readLong();
            int lines = in.readInt();
            int ticks = in.readInt();
            int replayNumber = in.readUnsignedShort();
            require(score >= 0 && lines >= 0 && ticks >= 0 && replayNumber <= ScoreReplay.MAX_NUMBER);
            scores.add(new Score(name, score, lines, ticks, new ScoreReplay(replayNumber, in.readInt())));
        }
        return new ScoreTable(id, ranking, List.copyOf(scores));
    }

    private static int readCount(DataInputStream in, int most) throws IOException {
        int count = in.readUnsignedByte();
        require(count <= most);
        return count;
    }

    private static void require(boolean holds) throws IOException {
        if (!holds) {
            throw new IOException("not a score file");
        }
    }
}
