package dev.wallkick.firmware.store.sql;

import dev.wallkick.firmware.store.value.Sink;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;

/** Something that answers SQL. */
public interface Queryable {

    /** The query must give its rows in an order that facts alone decide. */
    List<Row> rows(String sql, Object... arguments) throws IOException;

    /** The first cell of the answer, or 0. */
    default long number(String sql, Object... arguments) throws IOException {
        List<Row> rows = rows(sql, arguments);
        return rows.isEmpty() ? 0 : rows.get(0).number(0);
    }

    /** The first column of the answer. */
    default List<Long> numbers(String sql, Object... arguments) throws IOException {
        List<Long> numbers = new ArrayList<>();
        for (Row row : rows(sql, arguments)) {
            numbers.add(row.number(0));
        }
        return numbers;
    }

    /** Gives the ids that a query ending in a condition selects, a thousand at a time. */
    default void forEachPage(String select, Sink<List<Long>> work) throws IOException {
        String page = select + " AND id > ? ORDER BY id LIMIT 1000";
        List<Long> ids = numbers(page, Long.MIN_VALUE);
        while (!ids.isEmpty()) {
            work.add(ids);
            ids = numbers(page, ids.get(ids.size() - 1));
        }
    }

    default boolean hasFact(long id) throws IOException {
        return number("SELECT 1 FROM fact WHERE id = ? LIMIT 1", id) == 1;
    }
}
