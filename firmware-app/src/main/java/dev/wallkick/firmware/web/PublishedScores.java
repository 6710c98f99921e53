package dev.wallkick.firmware.web;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonGenerator;
import dev.wallkick.firmware.engine.Figure;
import dev.wallkick.firmware.store.Archive;
import dev.wallkick.firmware.store.Store;
import dev.wallkick.firmware.store.report.ListedTable;
import dev.wallkick.firmware.store.report.ScoreReport;
import dev.wallkick.firmware.store.report.ScoreReport.Format;
import dev.wallkick.firmware.store.value.Period;
import dev.wallkick.firmware.store.value.Ranking;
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
            ByteArrayOutputStream list = new ByteArrayOutputStream();
            list.write('[');
            try (Archive archive = store.archive(pathOf)) {
                new ScoreReport(
                                archive,
                                Format.JSON,
                                object -> list.write((list.size() > 1 ? ",\n" + object : object).getBytes(UTF_8)))
                        .tables(Period.ALL_TIME);
            } catch (IOException unreadable) {
                // The store reports a disk that fails. The next request tries again.
                scoresChanges = -1;
            }
            list.write("]\n".getBytes(UTF_8));
            scores = keptIfSame(scores, list.toByteArray());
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

    /** The store reports a disk that fails, and the page goes on. */
    private static List<ListedTable> listed(Archive archive, Period period) {
        try {
            return ListedTable.of(archive, period);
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
            try (Archive archive = store.archive(pathOf)) {
                List<ListedTable> allTime = listed(archive, Period.ALL_TIME);
                noteNewestRecord(allTime);
                List<ListedTable> shown = new ArrayList<>(listed(archive, archive.current()));
                shown.addAll(allTime);
                tables = keptIfSame(tables, toJson(archive, shown));
            }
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
                .max(Comparator.comparing((Score best) -> known != null && !known.contains(best.hexId()))
                        .thenComparing(best -> best.hexId().equals(newestRecord))
                        .thenComparing(
                                best -> Objects.requireNonNullElse(best.ended().text(), "")))
                .map(Score::hexId)
                .orElse(null);
        knownGames = allTime.stream()
                .flatMap(table -> table.scores().stream())
                .map(Score::hexId)
                .collect(Collectors.toSet());
    }

    private byte[] toJson(Archive archive, List<ListedTable> shown) throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (JsonGenerator json = new JsonFactory().createGenerator(bytes)) {
            json.writeStartObject();
            json.writeStringField("record", newestRecord);
            json.writeArrayFieldStart("tables");
            for (ListedTable table : shown) {
                write(archive, table, json);
            }
        }
        return bytes.toByteArray();
    }

    private static void write(Archive archive, ListedTable table, JsonGenerator json) throws IOException {
        json.writeStartObject();
        json.writeStringField("mode", table.id().mode());
        json.writeStringField(
                "profile", table.playedAs().isModern() ? table.id().profile() : "");
        json.writeStringField("field", table.id().columns() + "×" + table.id().rows());
        json.writeStringField("rules", table.id().rules());
        json.writeStringField("period", table.period());
        json.writeArrayFieldStart("scores");
        for (Score score : table.scores()) {
            Figure rankedBy = score.result().ranking() == Ranking.SHORTEST_TIME ? Figure.TIME : Figure.SCORE;
            json.writeStartObject();
            json.writeStringField("id", score.hexId());
            json.writeStringField("name", score.name());
            json.writeStringField("result", rankedBy.text(rankedBy.of(score.score(), score.lines(), score.ticks())));
            json.writeNumberField("lines", score.lines());
            json.writeStringField("date", score.ended().text());
            json.writeBooleanField("replay", archive.replayPath(score) != null);
            json.writeEndObject();
        }
        json.writeEndArray();
        json.writeEndObject();
    }
}
