package dev.wallkick.firmware.store.sql;

import dev.wallkick.firmware.store.value.Hashes;
import dev.wallkick.firmware.store.value.NewerFormatException;
import dev.wallkick.firmware.store.value.Sink;
import dev.wallkick.firmware.store.value.StoredFact;
import dev.wallkick.hal.Storage;
import java.io.IOException;
import java.nio.file.Path;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.sqlite.SQLiteErrorCode;
import org.sqlite.SQLiteException;
import org.sqlite.SQLiteLimits;
import org.sqlite.SQLiteOpenMode;
import org.sqlite.core.PlainConnection;

/** One connection to one copy. It is open only for a save or a reading, so it never outlives a file that is replaced. */
final class Database implements Queryable, AutoCloseable {
    static final int SLICE = 250;

    private static final int PATIENCE_MILLIS = 10_000;
    private static final int MOST_SLICES_LOST_IN_A_ROW = 64;

    /** What a database is opened for. */
    enum Use {
        READ,
        /** As READ, after rolling back a save that was cut short. */
        RECOVER,
        WRITE
    }

    final String name;
    private final String path;
    private final PlainConnection connection;

    /** For a storage whose files SQLite cannot open, and which is given the database as bytes. */
    private @Nullable Storage bytesGoTo;

    private boolean inTransaction;
    private boolean changed;

    /** Of the facts that were added and are not derived from yet: how many, their sums together, and the highest seq. */
    private long added;

    private long addedSum;
    private long addedSeq;

    private Database(String name, String path, String address, int mode) throws IOException {
        this.name = name;
        this.path = path;
        SqliteLibrary.load();
        try {
            connection = new PlainConnection(address, mode);
            connection.sqlite().busy_timeout(PATIENCE_MILLIS);
            connection.sqlite().limit(SQLiteLimits.SQLITE_LIMIT_LENGTH.getId(), Storage.MAX_BYTES);
        } catch (SQLException failure) {
            throw explained(path, failure);
        }
    }

    /** Returns null if there is nothing to read. Nothing in the file has been looked at yet. */
    static @Nullable Database open(Storage storage, String name, Use use) throws IOException {
        Path file = storage.locate(name, use == Use.WRITE);
        if (file != null) {
            SQLiteOpenMode mode = use == Use.READ ? SQLiteOpenMode.READONLY : SQLiteOpenMode.READWRITE;
            return new Database(name, file.toString(), "file:" + file.toUri().getRawPath(), mode.flag);
        }
        byte[] bytes = storage.read(name);
        if (bytes.length == 0 && use != Use.WRITE) {
            return null;
        }
        Database database = new Database(name, name, ":memory:", SQLiteOpenMode.READWRITE.flag);
        database.bytesGoTo = storage;

        try {
            if (bytes.length > 0) {
                database.connection.sqlite().deserialize("main", bytes);
            }
            return database;
        } catch (SQLException failure) {
            database.close();
            throw explained(name, failure);
        }
    }

    /** An empty one, which SQLite keeps in memory while it is small and deletes when it is closed. */
    static Database temporary() throws IOException {
        Database database = new Database(
                "", "A temporary database", "", SQLiteOpenMode.READWRITE.flag | SQLiteOpenMode.CREATE.flag);
        database.prepareToWrite(false);
        return database;
    }

    /**
     * Returns false if the file is blank.
     *
     * @throws DamageException unless it has this release's schema, or says twice that it has a later one's
     */
    boolean checkSchema() throws IOException {
        execute("PRAGMA cache_size = -256; PRAGMA trusted_schema = OFF; PRAGMA cell_size_check = ON");
        int version = version();
        Set<String> statements = new HashSet<>();
        for (Row row : rows("SELECT sql FROM sqlite_schema")) {
            statements.add(row.text(0));
        }
        if (version == 0 && statements.isEmpty()) {
            return false;
        }
        boolean ours = statements.containsAll(Schema.STATEMENTS)
                && number("SELECT format FROM meta") == NewerFormatException.FORMAT;
        if (version > NewerFormatException.FORMAT && !ours) {
            throw new NewerFormatException(name, version);
        } else if (version != NewerFormatException.FORMAT || !ours) {
            throw new DamageException(path, null);
        }
        return true;
    }

    /** Speeds a long reading or a large save, and keeps more of that off the file, which can be read meanwhile. A cabinet cannot afford it. */
    void enlargeCache() throws IOException {
        execute("PRAGMA cache_size = -32000");
    }

    int version() throws IOException {
        return (int) number("PRAGMA user_version");
    }

    /** A file has a journal only during a save, so that anyone may read it; EXTRA makes deleting the journal last. */
    void prepareToWrite(boolean hasSchema) throws IOException {
        execute("PRAGMA journal_mode = DELETE; PRAGMA synchronous = EXTRA; PRAGMA temp_store = MEMORY");
        begin();
        if (!hasSchema) {
            execute(String.join(";", Schema.STATEMENTS) + "; PRAGMA user_version = " + NewerFormatException.FORMAT);
            run("INSERT INTO meta VALUES(?, 0, 0, 0, 0)", NewerFormatException.FORMAT);
        }
        // Fails now, and not at the first fact, if a spoilt header forbids writing.
        run("DELETE FROM meta WHERE format IS NULL");
    }

    @Override
    public List<Row> rows(String sql, Object... arguments) throws IOException {
        try {
            return connection.run(sql, arguments, Row::read);
        } catch (SQLException failure) {
            throw explained(path, failure);
        }
    }

    /** Returns how many rows it changed. */
    int run(String sql, Object... arguments) throws IOException {
        begin();
        try {
            rows(sql, arguments);
            return (int) connection.sqlite().changes();
        } catch (SQLException failure) {
            throw explained(path, failure);
        }
    }

    /** Does nothing if the fact is there already. Queries see what follows from it after {@link #derive}. */
    void add(StoredFact fact) throws IOException {
        long sum = fact.sum();
        int rows = run(
                "INSERT OR IGNORE INTO fact(" + Schema.FACT + ") VALUES(?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
                fact.id(),
                fact.kind(),
                fact.about(),
                fact.body(),
                fact.writer(),
                fact.cabinet(),
                fact.seq(),
                fact.at().epochSeconds(),
                fact.at().offsetMinutes(),
                sum);
        if (rows > 0) {
            changed = true;
            added++;
            addedSum ^= sum;
            addedSeq = Math.max(addedSeq, fact.seq());
        }
        if (added == Derivation.FACTS_AT_ONCE) {
            derive();
        }
    }

    void derive() throws IOException {
        if (added > 0) {
            long before = number("SELECT max(n) FROM fact") - added;
            run(
                    "UPDATE meta SET facts = facts + ?1, sum = (sum | ?2) & ~(sum & ?2), seq = max(seq, ?3)",
                    added,
                    addedSum,
                    addedSeq);
            added = 0;
            addedSum = 0;
            new Derivation(this).catchUp(before);
        }
    }

    void deriveAfresh() throws IOException {
        changed = true;
        for (String table : Schema.DERIVED) {
            run("DELETE FROM " + table);
        }
        new Derivation(this).catchUp(0);
    }

    long facts() throws IOException {
        return number("SELECT facts FROM meta");
    }

    /** The same for two copies that hold the same facts. */
    long state() throws IOException {
        long state = 0;
        for (Row meta : rows("SELECT facts, sum, seq FROM meta WHERE facts != 0")) {
            state = Hashes.mix(Hashes.mix(meta.number(0), meta.number(1)), meta.number(2));
        }
        return state;
    }

    /** Reads the whole file. */
    boolean isSound() throws IOException {
        try {
            long[] all = new long[3];
            give(0, Long.MAX_VALUE, fact -> {
                all[0]++;
                all[1] ^= fact.sum();
                all[2] = Math.max(all[2], fact.seq());
            });
            return number("SELECT count(*) FROM meta WHERE facts = ? AND sum = ? AND seq = ?", all[0], all[1], all[2])
                            == 1
                    && rows("PRAGMA integrity_check(1)").get(0).text(0).equals("ok");
        } catch (DamageException unsound) {
            return false;
        }
    }

    /** Gives each sound fact of those that arrived after so many and up to so many, and returns how many it gave. */
    long give(long after, long upTo, Sink<StoredFact> sink) throws IOException {
        long given = 0;
        int lost = 0;
        for (long from = after; from < upTo && lost < MOST_SLICES_LOST_IN_A_ROW; from += SLICE) {
            List<Row> slice = new ArrayList<>();
            boolean whole = readInto(slice, from, Math.min(from + SLICE, upTo));
            for (long one = from; !whole && one < Math.min(from + SLICE, upTo); one++) {
                readInto(slice, one, one + 1);
            }
            lost = !slice.isEmpty() ? 0 : whole || !mayGoOnAfter(from) ? MOST_SLICES_LOST_IN_A_ROW : lost + 1;
            for (Row row : slice) {
                StoredFact fact = row.fact();
                if (fact != null) {
                    sink.add(fact);
                    given++;
                }
            }
        }
        return given;
    }

    /** Whether it is worth looking past a slice that is lost. */
    private boolean mayGoOnAfter(long lost) throws IOException {
        boolean hasSchema = false;
        try {
            hasSchema = rows("SELECT n FROM fact LIMIT 0").isEmpty();
            return facts() > lost + SLICE;
        } catch (DamageException unknown) {
            return hasSchema;
        }
    }

    private boolean readInto(List<Row> slice, long after, long upTo) throws IOException {
        try {
            slice.addAll(
                    rows("SELECT " + Schema.FACT + " FROM fact WHERE n > ? AND n <= ? LIMIT ?", after, upTo, SLICE));
            return true;
        } catch (DamageException lost) {
            return false;
        }
    }

    /** Writes nothing unless a fact was added or the derived tables were made again. */
    void commit(long cabinet) throws IOException {
        if (changed) {
            derive();
            run("UPDATE meta SET cabinet = ?", cabinet);
            execute("COMMIT");
            inTransaction = false;
            changed = false;
            try {
                if (bytesGoTo != null) {
                    bytesGoTo.write(name, connection.sqlite().serialize("main"));
                }
            } catch (SQLException failure) {
                throw explained(path, failure);
            }
        }
    }

    /** Rolls back whatever was not committed. */
    @Override
    public void close() {
        try {
            connection.close();
        } catch (SQLException ignored) {
            // The next connection rolls back what this one could not.
        }
    }

    void execute(String statements) throws IOException {
        try {
            connection.sqlite()._exec(statements);
        } catch (SQLException failure) {
            throw explained(path, failure);
        }
    }

    private void begin() throws IOException {
        if (!inTransaction) {
            execute("BEGIN IMMEDIATE");
            inTransaction = true;
        }
    }

    /** A file that may not be written is refused before it is opened, so SQLITE_READONLY means a spoilt header. */
    private static IOException explained(String path, SQLException failure) {
        SQLiteErrorCode code =
                failure instanceof SQLiteException known ? known.getResultCode() : SQLiteErrorCode.UNKNOWN_ERROR;
        if (code == SQLiteErrorCode.SQLITE_READONLY) {
            return new DamageException(path, failure);
        }
        String reason;
        switch (SQLiteErrorCode.getErrorCode(code.code & 0xFF)) {
            case SQLITE_CORRUPT, SQLITE_NOTADB, SQLITE_ERROR, SQLITE_CONSTRAINT, SQLITE_MISMATCH, SQLITE_TOOBIG -> {
                return new DamageException(path, failure);
            }
            case SQLITE_FULL -> reason = "No space left on device";
            case SQLITE_IOERR -> reason = "Input/output error";
            case SQLITE_BUSY -> reason = "Another program has it locked";
            case SQLITE_READONLY -> reason = "A save was cut short, which the cabinet mends when it starts";
            default -> reason = String.valueOf(failure.getMessage());
        }
        return new IOException(path + ": " + reason, failure);
    }
}
