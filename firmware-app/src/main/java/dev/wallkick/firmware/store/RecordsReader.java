package dev.wallkick.firmware.store;

import dev.wallkick.firmware.store.value.Choice;
import dev.wallkick.firmware.store.value.Hashes;
import dev.wallkick.firmware.store.value.Moment;
import dev.wallkick.firmware.store.value.Notes;
import java.io.DataInputStream;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Reads the body of a score file of any version. It throws if the bytes cannot be one. */
final class RecordsReader {
    /** Version 1 names no origin, so all its files count as one cabinet's. */
    private static final long ORIGIN_OF_VERSION_1 = 1;

    private final DataInputStream in;
    private final int version;

    /** A game that is in several tables is one object, with one replay. */
    private final Map<Long, Score> games = new HashMap<>();

    RecordsReader(DataInputStream in, int version) {
        this.in = in;
        this.version = version;
    }

    static void require(boolean holds) throws IOException {
        if (!holds) {
            throw new IOException("not a score file");
        }
    }

    Records read() throws IOException {
        Ledger total = new Ledger(in.readInt(), in.readInt(), in.readLong(), in.readLong(), in.readLong());
        String lastName = in.readUTF();
        List<Choice> choices = new ArrayList<>();
        for (int left = readCount(Records.MAX_CHOICES); left > 0; left--) {
            choices.add(new Choice(in.readUTF(), in.readUTF(), in.readUTF()));
        }
        Tables allTime = readTables();
        if (version == 1) {
            Accounts accounts = new Accounts(total, ORIGIN_OF_VERSION_1, List.of());
            return new Records(allTime, Event.NONE, List.of(), lastName, accounts, List.copyOf(choices), Notes.NONE);
        }
        Event event = readEvent();
        List<Erasure> erasures = readErasures();
        Notes notes = readNotes();
        return new Records(allTime, event, erasures, lastName, readAccounts(total), List.copyOf(choices), notes);
    }

    private Event readEvent() throws IOException {
        return new Event(in.readBoolean(), in.readLong(), readMoment(), readTables());
    }

    private List<Erasure> readErasures() throws IOException {
        List<Erasure> erasures = new ArrayList<>();
        for (int left = readCount(Edits.MOST_ERASURES); left > 0; left--) {
            erasures.add(new Erasure(in.readLong(), readKind(), readTables(), readEvent()));
        }
        return List.copyOf(erasures);
    }

    private Erasure.Kind readKind() throws IOException {
        int code = in.readUnsignedByte();
        for (Erasure.Kind kind : Erasure.Kind.values()) {
            if (kind.code == code) {
                return kind;
            }
        }
        throw new IOException("not a kind of erasure");
    }

    private Notes readNotes() throws IOException {
        int count = in.readUnsignedShort();
        require(count <= Notes.MOST);
        List<Notes.Note> notes = new ArrayList<>();
        while (notes.size() < count) {
            notes.add(new Notes.Note(in.readUTF(), in.readUTF(), in.readUTF()));
        }
        return new Notes(List.copyOf(notes));
    }

    private Accounts readAccounts(Ledger total) throws IOException {
        long origin = in.readLong();
        List<Accounts.Share> joined = new ArrayList<>();
        for (int left = readCount(Accounts.MOST_JOINED); left > 0; left--) {
            joined.add(
                    new Accounts.Share(in.readLong(), new Ledger(0, 0, in.readLong(), in.readLong(), in.readLong())));
        }
        return new Accounts(total, origin, List.copyOf(joined));
    }

    private Tables readTables() throws IOException {
        List<ScoreTable> tables = new ArrayList<>();
        for (int left = readCount(Tables.MOST); left > 0; left--) {
            TableId id = new TableId(
                    in.readUTF(),
                    in.readUTF(),
                    in.readUnsignedByte(),
                    in.readUnsignedByte(),
                    version == 1 ? "" : in.readUTF());
            Ranking ranking = in.readBoolean() ? Ranking.SHORTEST_TIME : Ranking.HIGHEST_SCORE;
            List<Score> scores = new ArrayList<>();
            for (int places = readCount(Store.PLACES); places > 0; places--) {
                scores.add(readScore(id));
            }
            if (!scores.isEmpty()) {
                tables.add(new ScoreTable(id, ranking, List.copyOf(scores)));
            }
        }
        return new Tables(List.copyOf(tables));
    }

    private Score readScore(TableId table) throws IOException {
        String name = in.readUTF();
        long score = in.readLong();
        int lines = in.readInt();
        int ticks = in.readInt();
        ScoreReplay replay = new ScoreReplay(in.readUnsignedShort(), in.readInt());
        require(score >= 0 && lines >= 0 && ticks >= 0 && replay.number() <= ScoreReplay.MAX_NUMBER);
        long id = version == 1 ? idInVersion1(table, score, lines, ticks) : in.readLong();
        Score game = new Score(id, name, score, lines, ticks, version == 1 ? Moment.UNKNOWN : readMoment(), replay);
        Score earlier = games.putIfAbsent(id, game);
        return earlier == null ? game : earlier;
    }

    /** Made from the result alone, so that a backup from before the upgrade names the same games. */
    private long idInVersion1(TableId table, long score, int lines, int ticks) {
        long id = Hashes.mix(
                Hashes.mix(0, table.mode().hashCode()), table.profile().hashCode());
        for (long part : new long[] {table.columns(), table.rows(), score, lines, ticks}) {
            id = Hashes.mix(id, part);
        }
        while (games.containsKey(id)) {
            id++;
        }
        return id;
    }

    private Moment readMoment() throws IOException {
        return new Moment(in.readLong(), in.readShort());
    }

    private int readCount(int most) throws IOException {
        int count = in.readUnsignedByte();
        require(count <= most);
        return count;
    }
}
