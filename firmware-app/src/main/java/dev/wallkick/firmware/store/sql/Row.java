package dev.wallkick.firmware.store.sql;

import dev.wallkick.firmware.store.value.Moment;
import dev.wallkick.firmware.store.value.StoredFact;
import java.sql.SQLException;
import org.jspecify.annotations.Nullable;
import org.sqlite.core.Codes;
import org.sqlite.core.DB;

/** One line of an answer. Columns count from 0, and one that is null or of another type reads as 0 or as empty. */
public final class Row {
    final @Nullable Object[] cells;

    private Row(@Nullable Object[] cells) {
        this.cells = cells;
    }

    /** Takes the row that a statement stands on. A ResultSet would lock and allocate twice for each cell. */
    static Row read(DB sqlite, long statement) throws SQLException {
        @Nullable Object[] cells = new Object[sqlite.column_count(statement)];
        for (int column = 0; column < cells.length; column++) {
            switch (sqlite.column_type(statement, column)) {
                case Codes.SQLITE_INTEGER, Codes.SQLITE_FLOAT -> cells[column] = sqlite.column_long(statement, column);
                case Codes.SQLITE_TEXT -> cells[column] = sqlite.column_text(statement, column);
                default -> {}
            }
        }
        return new Row(cells);
    }

    public long number(int column) {
        return cells[column] instanceof Long number ? number : 0;
    }

    public int small(int column) {
        return (int) number(column);
    }

    public String text(int column) {
        return cells[column] instanceof String text ? text : "";
    }

    /** Reads a date from this column and its zone from the next. */
    public Moment moment(int column) {
        return new Moment(number(column), small(column + 1));
    }

    /** Reads the {@link Schema#FACT} columns. Null unless the checksum holds. */
    @Nullable
    StoredFact fact() {
        StoredFact fact =
                new StoredFact(number(0), text(1), number(2), text(3), number(4), number(5), number(6), moment(7));
        return fact.sum() == number(9) ? fact : null;
    }
}
