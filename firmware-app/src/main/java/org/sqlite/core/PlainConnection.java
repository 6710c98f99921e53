package org.sqlite.core;

import java.sql.SQLException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.sqlite.SQLiteOpenMode;

/**
 * The driver's binding of SQLite, without JDBC above it. JDBC's settings, dates and locales would cost a cabinet 2 MiB
 * and every start some time. This class is Wallkick's, and is in the driver's package because only that may bind values.
 */
public final class PlainConnection {
    /** Copies out the row that a statement stands on. */
    public interface RowReader<T> {
        T read(DB sqlite, long statement) throws SQLException;
    }

    private final NativeDB sqlite;
    private final Map<String, Long> prepared = new HashMap<>();

    /** The native library must be loaded. The name is a {@code file:} URI, {@code :memory:} or empty. */
    public PlainConnection(String name, int mode) throws SQLException {
        sqlite = new NativeDB(name, name, null);
        sqlite._open(name, mode | SQLiteOpenMode.OPEN_URI.flag);
    }

    /** For the calls that need no prepared statement. */
    public DB sqlite() {
        return sqlite;
    }

    /** Runs one statement to its end, and keeps it prepared. An argument is a whole number, a text or a truth value. */
    public <T> List<T> run(String sql, Object[] arguments, RowReader<T> reader) throws SQLException {
        long statement = prepare(sql);
        try {
            if (arguments.length != sqlite.bind_parameter_count(statement)) {
                throw new IllegalArgumentException(arguments.length + " arguments do not fit " + sql);
            }
            for (int index = 0; index < arguments.length; index++) {
                Object value = arguments[index] instanceof Boolean truth ? (Object) (truth ? 1 : 0) : arguments[index];
                expect(Codes.SQLITE_OK, sqlite.sqlbind(statement, index, value));
            }
            List<T> rows = new ArrayList<>();
            int result = sqlite.step(statement);
            for (; result == Codes.SQLITE_ROW; result = sqlite.step(statement)) {
                rows.add(reader.read(sqlite, statement));
            }
            expect(Codes.SQLITE_DONE, result);
            return rows;
        } finally {
            sqlite.reset(statement);
        }
    }

    /** Rolls back whatever was not committed. Closing again does nothing. */
    public void close() throws SQLException {
        for (long statement : prepared.values()) {
            sqlite.finalize(statement);
        }
        prepared.clear();
        sqlite._close();
    }

    private long prepare(String sql) throws SQLException {
        Long statement = prepared.get(sql);
        if (statement == null) {
            statement = sqlite.prepare_utf8(NativeDB.stringToUtf8ByteArray(sql));
            prepared.put(sql, statement);
        }
        return statement;
    }

    private void expect(int wanted, int result) throws SQLException {
        if (result != wanted) {
            sqlite.throwex(result);
        }
    }
}
