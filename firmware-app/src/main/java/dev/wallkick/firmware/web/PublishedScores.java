package dev.wallkick.firmware.web;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonGenerator;
import dev.wallkick.firmware.engine.Figure;
import dev.wallkick.firmware.store.Archive;
import dev.wallkick.firmware.store.Store;
import dev.wallkick.firmware.store.report.ListedScore;
import dev.wallkick.firmware.store.report.ListedTable;
import dev.wallkick.firmware.store.report.ScoreListing;
import dev.wallkick.firmware.store.report.ScoreReport;
import dev.wallkick.firmware.store.value.Moment;
import dev.wallkick.firmware.store.value.Period;
import dev.wallkick.firmware.store.value.Score;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HexFormat;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** The score tables as they are served. They are written once for each change, however many people ask. */
final class PublishedScores {
    private static final int MINUTES_PER_HOUR = 60;

    private final Store store;
    private final UnaryOperator<String> pathOf;
    private long changes = -1;
    private int hour;
    private byte[] tables = new byte[0];
    private long scoresChanges = -1;
    private byte[] scores = new byte[0];
    private @Nullable Set<String> knownGames;
    private @Nullable String newestRecord;

    PublishedScores(Store store, UnaryOperator<String> pathOf) {
        this.store = store;
        this.pathOf = pathOf;
    }

    /** The objects that {@code wallkick scores --json} prints, in a list. */
    synchronized byte[] scores() throws IOException {
        if (scoresChanges != store.changes()) {
            scoresChanges = store.changes();
            List<String> objects = ScoreReport.jsonObjects(listed(false));
            scores = keptIfSame(scores, ("[" + String.join(",\n", objects) + "]\n").getBytes(UTF_8));
        }
        return scores;
    }

    byte @Nullable [] replay(String id) {
        try (Archive archive = store.archive(pathOf)) {
            Score game = id.matches("[0-9a-f]{16}") ? archive.game(HexFormat.fromHexDigitsToLong(id)) : null;
            return game == null ? null : archive.replay(game);
        } catch (IOException unreadable) {
            return null;
        }
    }

    /** The event's or today's tables, or the all-time ones. The store reports a disk that fails, and the page goes on. */
    private List<ListedTable> listed(boolean current) {
        try (Archive archive = store.archive(pathOf)) {
            return ScoreListing.tables(archive, current ? archive.current() : Period.ALL_TIME, Moment.UNKNOWN);
        } catch (IOException unreadable) {
            return List.of();
        }
    }

    /** Changes when {@link #tables} does. */
    int version() throws IOException {
        return Arrays.hashCode(tables());
    }

    /** What the page shows: the event's tables, the all-time ones, and which record is the newest. */
    synchronized byte[] tables() throws IOException {
        // Today's tables empty at midnight, with no change to the store.
        int hourNow = Math.floorDiv(store.minuteOfDay(), MINUTES_PER_HOUR);
        if (changes != store.changes() || hour != hourNow) {
            changes = store.changes();
            hour = hourNow;
            List<ListedTable> allTime = listed(false);
            noteNewestRecord(allTime);
            List<ListedTable> shown = new ArrayList<>(listed(true));
            shown.addAll(allTime);
            tables = keptIfSame(tables, toJson(shown));
        }
        return tables;
    }

    /** Most changes are coins and saves. Slow clients then share one copy, and do not each hold their own. */
    private static byte[] keptIfSame(byte[] old, byte[] fresh) {
        return Arrays.equals(old, fresh) ? old : fresh;
    }

    /** A first place that was not there at the last look is the newest. Otherwise dates decide, where there are any. */
    private void noteNewestRecord(List<ListedTable> allTime) {
        Set<String> known = knownGames;
        newestRecord = allTime.stream()
                .flatMap(table -> table.scores().stream().limit(1))
                .filter(best -> best.lines() > 0)
                .max(Comparator.comparing((ListedScore best) -> known != null && !known.contains(best.id()))
                        .thenComparing(best -> best.id().equals(newestRecord))
                        .thenComparing(best -> Objects.requireNonNullElse(best.date(), "")))
                .map(ListedScore::id)
                .orElse(null);
        knownGames = allTime.stream()
                .flatMap(table -> table.scores().stream())
                .map(ListedScore::id)
                .collect(Collectors.toSet());
    }

    private byte[] toJson(List<ListedTable> shown) throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (JsonGenerator json = new JsonFactory().createGenerator(bytes)) {
            json.writeStartObject();
            json.writeStringField("record", newestRecord);
            json.writeArrayFieldStart("tables");
            for (ListedTable table : shown) {
                write(table, json);
            }
        }
        return bytes.toByteArray();
    }

    private static void write(ListedTable table, JsonGenerator json) throws IOException {
        json.writeStartObject();
        json.writeStringField("mode", table.mode());
        json.writeStringField("profile", table.playedAs().isModern() ? table.profile() : "");
        json.writeStringField("field", table.columns() + "×" + table.rows());
        json.writeStringField("rules", table.rules());
        json.writeStringField("period", table.period());
        json.writeArrayFieldStart("scores");
        Figure rankedBy = table.rankedByTime() ? Figure.TIME : Figure.SCORE;
        for (ListedScore score : table.scores()) {
            json.writeStartObject();
            json.writeStringField("id", score.id());
            json.writeStringField("name", score.name());
            json.writeStringField("result", rankedBy.text(score.number(rankedBy)));
            json.writeNumberField("lines", score.lines());
            json.writeStringField("date", score.date());
            json.writeBooleanField("replay", score.replay() != null);
            json.writeEndObject();
        }
        json.writeEndArray();
        json.writeEndObject();
    }
}
