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
import java.io.IOException;
import java.io.OutputStream;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HexFormat;
import java.util.List;
import java.util.Objects;
import java.util.function.UnaryOperator;
import java.util.stream.LongStream;
import org.jspecify.annotations.Nullable;

/** The score tables as they are served. They are written once for each change, however many people ask. */
final class PublishedScores {
    private static final int MINUTES_PER_HOUR = 60;

    private final Store store;
    private final UnaryOperator<String> pathOf;
    private long changes = -1;
    private int hour;
    private PackedText tables = PackedText.NONE;
    private long scoresChanges = -1;
    private PackedText scores = PackedText.NONE;
    private long @Nullable [] knownGames;
    private @Nullable String newestRecord;

    PublishedScores(Store store, UnaryOperator<String> pathOf) {
        this.store = store;
        this.pathOf = pathOf;
    }

    /** The objects that {@code wallkick scores --json} prints, in a list. */
    synchronized PackedText scores() throws IOException {
        if (scoresChanges != store.changes()) {
            scoresChanges = store.changes();
            scores = scores.rewritten(this::writeScores);
        }
        return scores;
    }

    private void writeScores(OutputStream list) throws IOException {
        int[] objects = {0};
        list.write('[');
        try (Archive archive = store.archive(pathOf)) {
            new ScoreReport(
                            archive,
                            Format.JSON,
                            object -> list.write((objects[0]++ > 0 ? ",\n" + object : object).getBytes(UTF_8)))
                    .tables(Period.ALL_TIME);
        } catch (IOException unreadable) {
            // The store reports a disk that fails. The next request tries again.
            scoresChanges = -1;
        }
        list.write("]\n".getBytes(UTF_8));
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
    private static void forEachTable(Archive archive, Period period, ListedTable.Visitor visitor) {
        try {
            ListedTable.forEach(archive, period, visitor);
        } catch (IOException unreadable) {
            // It shows the tables that could be read.
        }
    }

    /** Changes when {@link #tables} does. */
    int version() throws IOException {
        return tables().version();
    }

    /** What the page shows: the event's tables, the all-time ones, and which record is the newest. */
    synchronized PackedText tables() throws IOException {
        // Today's tables empty at midnight, with no change to the store.
        int hourNow = Math.floorDiv(store.minuteOfDay(), MINUTES_PER_HOUR);
        if (changes != store.changes() || hour != hourNow) {
            changes = store.changes();
            hour = hourNow;
            try (Archive archive = store.archive(pathOf)) {
                noteNewestRecord(archive);
                tables = tables.rewritten(out -> writeTables(archive, out));
            }
        }
        return tables;
    }

    /** A first place that was not there at the last look is the newest. Otherwise dates decide, where there are any. */
    private void noteNewestRecord(Archive archive) {
        List<Score> firsts = new ArrayList<>();
        LongStream.Builder games = LongStream.builder();
        forEachTable(archive, Period.ALL_TIME, table -> {
            firsts.add(table.scores().get(0));
            table.scores().forEach(score -> games.add(score.id()));
        });
        long[] known = knownGames;
        newestRecord = firsts.stream()
                .filter(best -> best.lines() > 0)
                .max(Comparator.comparing((Score best) -> known != null && Arrays.binarySearch(known, best.id()) < 0)
                        .thenComparing(best -> best.hexId().equals(newestRecord))
                        .thenComparing(
                                best -> Objects.requireNonNullElse(best.ended().text(), "")))
                .map(Score::hexId)
                .orElse(null);
        knownGames = games.build().sorted().toArray();
    }

    private void writeTables(Archive archive, OutputStream out) throws IOException {
        try (JsonGenerator json = new JsonFactory().createGenerator(out)) {
            json.writeStartObject();
            json.writeStringField("record", newestRecord);
            json.writeArrayFieldStart("tables");
            for (Period period : List.of(archive.current(), Period.ALL_TIME)) {
                forEachTable(archive, period, table -> write(archive, table, json));
            }
        }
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
