package dev.wallkick.firmware.store;

import dev.wallkick.firmware.store.sql.Copies;
import dev.wallkick.firmware.store.sql.Queries;
import dev.wallkick.firmware.store.sql.Reading;
import dev.wallkick.firmware.store.sql.Row;
import dev.wallkick.firmware.store.sql.TournamentQueries;
import dev.wallkick.firmware.store.tournament.Tournament;
import dev.wallkick.firmware.store.value.Facts;
import dev.wallkick.firmware.store.value.Moment;
import dev.wallkick.firmware.store.value.StoredFact;
import dev.wallkick.firmware.store.value.TournamentPlan;
import dev.wallkick.firmware.text.BadInputException;
import dev.wallkick.hal.Clock;
import dev.wallkick.hal.Storage;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;

/**
 * The union with a backup, and the few facts that keep it from taking anything away: a game that either side showed is
 * shown, and no other cabinet's settings, event or tournament displace this one's own.
 */
record Restore(Archive theirs, Unsaved unsaved, Clock clock, Moment now) {
    /** Holds room for the end of the commits, so that a disk that is too full stops them before either is made. */
    private static final String BALLAST = "restoring.tmp";

    private static final String UNERASED = "SELECT id FROM game CROSS JOIN shelf ON shelf.n = shelf WHERE NOT erased";

    /** Returns how many more games can be listed. */
    long into(Copies ours, ReplayFiles replays) throws IOException, BadInputException {
        List<String> written = new ArrayList<>(ours.state() == 0 ? Reading.NAMES : List.of());
        try {
            Queries queries = new Queries(ours);
            long before = queries.games();
            join(ours, queries);
            long added = queries.games() - before;
            replays.copyFrom(theirs.replays, new Queries(theirs.reading()), written, game -> {});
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
        long tournament = new TournamentQueries(ours).latest();
        ours.enlargeCaches();
        ours.run("CREATE TEMP TABLE shown(id INTEGER PRIMARY KEY)");
        ours.run("INSERT INTO shown " + UNERASED);
        theirs.giveTo(ours);
        theirs.requireSoundCopy();
        theirs.reading()
                .forEachPage(
                        UNERASED,
                        ids -> ours.run("INSERT OR IGNORE INTO shown SELECT value FROM json_each(?)", ids.toString()));
        ours.forEachPage(
                "SELECT id FROM shown CROSS JOIN game USING(id) CROSS JOIN shelf ON shelf.n = shelf WHERE erased",
                ids -> {
                    for (long game : ids) {
                        state(ours, Facts.revive(newId(), game));
                    }
                });
        keepOwnSettings(ours, cabinet);

        keepOwnEvent(ours, queries.openEvents(), cabinet);
        keepTournament(ours, tournament);
    }

    /**
     * This card's latest choice stands. A choice that is stated again is about the first, and is no newer choice, so
     * the order of restores does not matter.
     */
    private void keepOwnSettings(Copies ours, long cabinet) throws IOException {
        // An old file tells of every setting, also of those that nobody chose.
        for (Row own : ours.rows("""
                SELECT own.id, own.body FROM (SELECT id, body, max(seq) AS seq FROM fact
                  WHERE kind = 'note' AND cabinet = ?1 AND about = 0 AND body->>'topic' = ?2 GROUP BY body->>'key') own
                JOIN note ON topic = ?2 AND key = body->>'key'
                WHERE (own.seq > 0 OR coalesce(body->>'value', '') != coalesce(body->>'over', ''))
                  AND (value, over) != (coalesce(body->>'value', ''), coalesce(body->>'over', ''))""", cabinet, Facts.SETTINGS_TOPIC)) {
            state(ours, new StoredFact(newId(), "note", own.number(0), own.text(1), 0, 0, 0, now));
        }
    }

    /** Of the open events that were begun on this card, the latest runs. */
    private void keepOwnEvent(Copies ours, List<Long> open, long cabinet) throws IOException {
        for (long own : ours.numbers("""
                SELECT id FROM (SELECT id, cabinet, min(seq) AS began FROM fact
                  WHERE id IN (SELECT value FROM json_each(?)) AND kind = 'begin' GROUP BY id)
                WHERE cabinet = ? ORDER BY began DESC, id DESC LIMIT 1""", open.toString(), cabinet)) {
            if (own != open.get(0)) {
                state(ours, Facts.begin(own, now));
            }
        }
    }

    /** The tournament that was on stays on, unless the backup tells how it ended. */
    private void keepTournament(Copies ours, long id) throws IOException {
        TournamentQueries tournaments = new TournamentQueries(ours);

        TournamentPlan plan = tournaments.plan(id);
        Tournament joined = tournaments.byId(id);
        if (plan != null && joined != null && joined.next() != null && tournaments.latest() != id) {
            state(ours, Facts.tournament(plan));
        }
    }

    private void state(Copies ours, StoredFact draft) throws IOException {
        ours.addDraft(draft.dated(now), unsaved.writer());
    }

    private long newId() throws IOException {
        return unsaved.newId(theirs.reading().state(), clock.nanos());
    }
}
