package dev.wallkick.firmware.store.report;

import dev.wallkick.firmware.engine.Mode;
import dev.wallkick.firmware.engine.mode.Modes;
import dev.wallkick.firmware.store.Archive;
import dev.wallkick.firmware.store.value.Period;
import dev.wallkick.firmware.store.value.Score;
import dev.wallkick.firmware.store.value.Sink;
import dev.wallkick.firmware.store.value.TableId;
import dev.wallkick.firmware.text.Words;
import java.io.IOException;
import java.util.List;
import java.util.Objects;

/**
 * One top ten, best first.
 *
 * @param period {@code all-time}, {@code today} or {@code event}
 */
public record ListedTable(TableId id, String period, List<Score> scores) {

    /** Visits those that have a score in that period. Only one is in memory at a time. */
    public static void forEach(Archive archive, Period period, Sink<ListedTable> visitor) throws IOException {
        String name = period.isAllTime() ? "all-time" : period.event() != 0 ? "event" : "today";
        for (TableId id : archive.tables()) {
            List<Score> scores = archive.top(id, period);
            if (!scores.isEmpty()) {
                visitor.add(new ListedTable(id, name, scores));
            }
        }
    }

    /** A table from a build with other modes is listed as a Marathon's is. */
    public static Mode mode(TableId id) {
        return Objects.requireNonNullElse(Modes.byId(id.mode()), Modes.MARATHON);
    }

    /** Such as {@code marathon L5, normal, 10x20, house rules: lock 60}. */
    public static String title(TableId id) {
        String rules = id.houseRules().isEmpty() ? "" : ", house rules: " + id.houseRules();
        return Words.printable(
                id.mode() + id.level() + ", " + id.profile() + ", " + id.columns() + "x" + id.rows() + rules);
    }
}
