package dev.wallkick.firmware.store.old;

import dev.wallkick.firmware.store.old.OldFile.Erasure;
import dev.wallkick.firmware.store.old.OldFile.Kind;
import dev.wallkick.firmware.store.old.OldFile.Note;
import dev.wallkick.firmware.store.old.OldFile.Share;
import dev.wallkick.firmware.store.old.OldFile.Tables;
import dev.wallkick.firmware.store.value.Choice;
import dev.wallkick.firmware.store.value.Hashes;
import dev.wallkick.firmware.store.value.Ledger;
import dev.wallkick.firmware.store.value.Moment;
import dev.wallkick.firmware.store.value.NewerFormatException;
import dev.wallkick.firmware.store.value.Ranking;
import dev.wallkick.firmware.store.value.ReplayRef;
import dev.wallkick.firmware.store.value.Result;
import dev.wallkick.firmware.store.value.Score;
import dev.wallkick.firmware.store.value.TableId;
import java.io.ByteArrayInputStream;
import java.io.DataInputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The layout of versions 1 and 2: big-endian, with strings as {@link DataInputStream} reads them. */
final class OldFileReader {
    private static final int MAGIC = 'W' << 24 | 'K' << 16 | 'S' << 8 | 'T';
    private static final int PLACES = 10;

    /** The letters of the {@link Kind}s. */
    private static final String KINDS = "STRE";

    private final DataInputStream in;
    private final Map<Long, Score> games = new HashMap<>();
    private int version;

    private interface Part<T> {
        T read() throws IOException;
    }

    private OldFileReader(DataInputStream in) {
        this.in = in;
    }

    /** Returns null if the file is damaged. It ends with a CRC-32 of all before it. */
    static @Nullable OldFile read(byte[] bytes, String name) throws NewerFormatException {
        int checked = bytes.length - Integer.BYTES;
        if (checked < 0 || ByteBuffer.wrap(bytes).getInt(checked) != Hashes.checksum(bytes, checked)) {
            return null;
        }
        long hash = Hashes.mix(0, bytes);
        try {
            return new OldFileReader(new DataInputStream(new ByteArrayInputStream(bytes, 0, checked))).file(name, hash);
        } catch (NewerFormatException newer) {
            throw newer;
        } catch (IOException malformed) {
            return null;
        }
    }

    private OldFile file(String name, long hash) throws IOException {
        require(in.readInt() == MAGIC);
        version = in.readUnsignedShort();
        if (version > 2) {
            throw new NewerFormatException(name, version);
        }
        long sequence = in.readLong();
        require(version > 0 && sequence > 0);
        Ledger total = ledger(in.readInt(), in.readInt());
        String lastName = in.readUTF();
        List<Choice> choices = list(() -> new Choice(in.readUTF(), in.readUTF(), in.readUTF()));
        Tables present = tables();
        List<Erasure> erasures = List.of();
        List<Note> notes = List.of();
        long origin = OldFile.ORIGIN_OF_VERSION_1;
        List<Share> shares = List.of();
        if (version == 2) {
            erasures = list(() -> new Erasure(in.readLong(), kind(), tables()));
            notes = list(in.readUnsignedShort(), () -> new Note(in.readUTF(), in.readUTF(), in.readUTF()));
            origin = in.readLong();
            shares = list(() -> new Share(in.readLong(), ledger(0, 0)));
            // It told a command's edit from a file that was copied in.
            in.readLong();
        }
        require(in.available() == 0);
        return new OldFile(version, hash, sequence, origin, total, shares, lastName, choices, notes, present, erasures);
    }

    private Ledger ledger(int credits, int partPulses) throws IOException {
        Ledger ledger = new Ledger(credits, partPulses, in.readLong(), in.readLong(), in.readLong());
        require(credits >= 0 && partPulses >= 0 && (ledger.coins() | ledger.plays() | ledger.playTicks()) >= 0);
        return ledger;
    }

    private Kind kind() throws IOException {
        int kind = KINDS.indexOf(in.readUnsignedByte());
        require(kind >= 0);
        return Kind.values()[kind];
    }

    private Tables tables() throws IOException {
        List<List<Score>> allTime = list(this::table);
        if (version == 1) {
            return new Tables(allTime, 0, Moment.UNKNOWN, List.of());
        }
        boolean begun = in.readBoolean();
        long eventOrDay = in.readLong();
        return new Tables(allTime, begun ? eventOrDay : 0, moment(), list(this::table));
    }

    private List<Score> table() throws IOException {
        TableId table = new TableId(
                in.readUTF(),
                in.readUTF(),
                in.readUnsignedByte(),
                in.readUnsignedByte(),
                version == 1 ? "" : in.readUTF());
        Ranking ranking = in.readBoolean() ? Ranking.SHORTEST_TIME : Ranking.HIGHEST_SCORE;
        List<Score> scores = list(() -> score(table, ranking));
        require(scores.size() <= PLACES);
        return scores;
    }

    private Score score(TableId table, Ranking ranking) throws IOException {
        String name = in.readUTF();
        long score = in.readLong();
        int lines = in.readInt();
        int ticks = in.readInt();
        require((score | lines | ticks) >= 0);
        int number = in.readUnsignedShort();
        // Its length is not known until the file is read.
        ReplayRef replay = new ReplayRef(in.readInt(), 0, number == 0 ? "" : "score-" + number + ".wkr");
        Result result = new Result(table, ranking, score, lines, ticks);
        long id = version == 1 ? idInVersion1(result) : in.readLong();
        Score game = new Score(id, name, result, version == 1 ? Moment.UNKNOWN : moment(), 0, replay);
        return games.computeIfAbsent(id, unseen -> game);
    }

    /** The id that version 2 gave to this game. */
    private long idInVersion1(Result result) {
        TableId table = result.table();
        long id = Hashes.mix(
                Hashes.mix(0, table.mode().hashCode()), table.profile().hashCode());
        for (long part : new long[] {table.columns(), table.rows(), result.score(), result.lines(), result.ticks()}) {
            id = Hashes.mix(id, part);
        }
        while (games.containsKey(id)) {
            id++;
        }
        return id;
    }

    private Moment moment() throws IOException {
        return new Moment(in.readLong(), in.readShort());
    }

    private <T> List<T> list(Part<T> part) throws IOException {
        return list(in.readUnsignedByte(), part);
    }

    private static <T> List<T> list(int count, Part<T> part) throws IOException {
        List<T> list = new ArrayList<>();
        while (list.size() < count) {
            list.add(part.read());
        }
        return list;
    }

    private static void require(boolean holds) throws IOException {
        if (!holds) {
            throw new IOException("not a score file");
        }
    }
}
