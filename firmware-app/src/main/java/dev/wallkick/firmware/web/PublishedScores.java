package dev.wallkick.firmware.web;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.wallkick.firmware.store.Archive;
import dev.wallkick.firmware.store.Placing;
import dev.wallkick.firmware.store.Store;
import dev.wallkick.firmware.store.report.Listing;
import dev.wallkick.firmware.store.report.ScoreReport;
import dev.wallkick.firmware.store.value.Period;
import java.io.IOException;
import java.io.OutputStream;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.function.UnaryOperator;

/** The score tables as they are served. They are written once for each change, however many people ask. */
final class PublishedScores {
    private static final int MINUTES_PER_HOUR = 60;

    /** How long a game that was just played is picked out. */
    static final long FRESH_NANOS = TimeUnit.MINUTES.toNanos(5);

    private final Store store;
    private final UnaryOperator<String> pathOf;
    private long changes = -1;
    private int hour;
    private PackedText tables = PackedText.NONE;
    private long scoresChanges = -1;
    private PackedText scores = PackedText.NONE;
    private List<String> news = List.of();

    PublishedScores(Store store, UnaryOperator<String> pathOf) {
        this.store = store;
        this.pathOf = pathOf;
    }

    Archive archive() {
        return store.archive(pathOf);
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
        try (Archive archive = archive()) {
            new ScoreReport(
                            archive,
                            new Listing(
                                    Listing.Format.JSON,
                                    object -> list.write((objects[0]++ > 0 ? ",\n" + object : object).getBytes(UTF_8))))
                    .tables(Period.ALL_TIME);
        } catch (IOException unreadable) {
            // The store reports a disk that fails. The next request tries again.
            scoresChanges = -1;
        }
        list.write("]\n".getBytes(UTF_8));
    }

    /** Changes when {@link #tables} does. */
    int version() {
        return tables().version();
    }

    /** What the page shows: the latest feat, the event's tables and the all-time ones. */
    synchronized PackedText tables() {
        // Today's tables empty at midnight, and news comes and goes, with no change to the store.
        int hourNow = Math.floorDiv(store.minuteOfDay(), MINUTES_PER_HOUR);
        long changesNow = store.changes();
        List<Placing> fresh = store.justPlayed(FRESH_NANOS);
        List<String> newsNow = fresh.stream()
                .map(played -> played.game().id() + ScoreCards.feat(played))
                .toList();
        if (changes != changesNow || hour != hourNow || !news.equals(newsNow)) {
            changes = changesNow;
            hour = hourNow;
            news = newsNow;
            try (Archive archive = archive()) {
                tables = tables.rewritten(out -> {
                    try (ScoreCards cards = new ScoreCards(archive, out)) {
                        cards.highlight(fresh);
                        cards.tables(List.of(archive.current(), Period.ALL_TIME), fresh);
                    }
                });
            } catch (IOException unreadable) {
                // The store reports a disk that fails, and the page keeps the tables that it has.
            }
        }
        return tables;
    }
}
