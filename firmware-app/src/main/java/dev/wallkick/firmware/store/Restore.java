package dev.wallkick.firmware.store;

import dev.wallkick.firmware.store.sql.Copies;
import dev.wallkick.firmware.store.sql.Queries;
import dev.wallkick.firmware.store.sql.Queryable;
import dev.wallkick.firmware.store.sql.Reading;
import dev.wallkick.firmware.store.sql.Row;
import dev.wallkick.firmware.store.value.Choice;
import dev.wallkick.firmware.store.value.Facts;
import dev.wallkick.firmware.store.value.Moment;
import dev.wallkick.firmware.store.value.StoredFact;
import dev.wallkick.firmware.text.BadInputException;
import dev.wallkick.hal.Clock;
import dev.wallkick.hal.Storage;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;

/**
 * The union with a backup, and the few facts that keep it from taking anything away: a game that either side showed is
 * shown, and no other cabinet's settings or event displace this one's own.
 */
final class Restore {
    /** Holds room for the end of the commits, so that a disk that is too full stops them before either is made. */
    private static final String BALLAST = "restoring.tmp";

    private static final String UNERASED = "SELECT id FROM game CROSS JOIN shelf ON shelf.n = shelf WHERE NOT erased";

    private final Archive theirs;
    private final Unsaved unsaved;
    private final Clock clock;
    private final Moment now;

    Restore(Archive theirs, Unsaved unsaved, Clock clock, Moment now) {
        this.theirs = theirs;
        this.unsaved = unsaved;
        this.clock = clock;
        this.now = now;
    }

    /** Returns how many more games can be listed. */
    long into(Copies ours, ReplayFiles replays) throws IOException, BadInputException {
        List<String> written = new ArrayList<>(ours.state() == 0 ? Reading.NAMES : List.of());
        try {
            Queries queries = new Queries(ours);
            long before = queries.games();
            join(ours, queries);
            long added = queries.games() - before;
            replays.copyFrom(theirs.replays, new Queries(theirs.reading()), written);
            written.add(BALLAST);
            replays.storage.write(BALLAST, new byte[Storage.MAX_BYTES]);
            replays.storage.delete(BALLAST);
            ours.commitBoth();
            return Math.max(added, 0);
        } catch (IOException | BadInputException failure) {
            ours.close();
            replays.deleteIfPossible(written);
            IOException first = ours.failure();
            if (first != null) {
                throw first;
            }
            throw failure;
        }
    }

    private void join(Copies ours, Queries queries) throws IOException, BadInputException {
        long cabinet = ours.cabinet(newId());
        // An old file tells of every setting, also of those that nobody chose.
        List<Row> settings = ours.rows(
                "SELECT key, over, value FROM note WHERE topic = ? AND cabinet = ? AND (seq > 0 OR value != over)",
                Facts.SETTINGS_TOPIC,
                cabinet);
        List<Long> open = queries.openEvents();
        ours.run("CREATE TEMP TABLE shown(id INTEGER PRIMARY KEY)");
        ours.run("INSERT INTO shown " + UNERASED);
        theirs.reading().giveTo(ours);
        theirs.requireSoundCopy();
        forEachPage(
                theirs.reading(),
                UNERASED,
                ids -> ours.run("INSERT OR IGNORE INTO shown SELECT value FROM json_each(?)", ids.toString()));
        forEachPage(
                ours,
                "SELECT id FROM shown CROSS JOIN game USING(id) CROSS JOIN shelf ON shelf.n = shelf WHERE erased",
                ids -> {
                    for (long game : ids) {
                        state(ours, Facts.revive(newId(), game));
                    }
                });
        for (Row own : settings) {
            if (ours.number(
                            "SELECT cabinet != ? FROM note WHERE topic = ? AND key = ?",
                            cabinet,
                            Facts.SETTINGS_TOPIC,
                            own.text(0))
                    == 1) {
                state(ours, Facts.choice(newId(), new Choice(own.text(0), own.text(1), own.text(2))));
            }
        }
        List<Long> openNow = queries.openEvents();
        if (!open.isEmpty()
                && openNow.indexOf(open.get(0)) > 0
                && begunBy(ours, open.get(0)) == cabinet
                && begunBy(ours, openNow.get(0)) != cabinet) {
            state(ours, Facts.begin(open.get(0), now));
        }
    }

    private static long begunBy(Copies ours, long event) throws IOException {
        return ours.number("SELECT cabinet FROM fact WHERE id = ? AND kind = 'begin' ORDER BY seq DESC, sum", event);
    }

    private interface PageWork {
        void take(List<Long> ids) throws IOException;
    }

    private static void forEachPage(Queryable database, String select, PageWork work) throws IOException {
        String page = select + " AND id > ? ORDER BY id LIMIT 1000";
        for (List<Long> ids = database.numbers(page, Long.MIN_VALUE);
                !ids.isEmpty();
                ids = database.numbers(page, ids.get(ids.size() - 1))) {
            work.take(ids);
        }
    }

    private void state(Copies ours, StoredFact draft) throws IOException {
        ours.addDraft(draft.dated(now), unsaved.writer());
    }

    private long newId() throws IOException {
        return unsaved.newId(theirs.reading().state(), clock.nanos());
    }
}
