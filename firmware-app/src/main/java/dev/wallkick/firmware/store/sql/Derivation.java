package dev.wallkick.firmware.store.sql;

import dev.wallkick.firmware.store.value.Hashes;
import dev.wallkick.firmware.store.value.StoredFact;
import java.io.IOException;
import java.util.List;

/**
 * Keeps the derived tables true to the facts, whatever order those arrive in.
 *
 * <p>A game is on a shelf with the others of its table that the same erasures knew. An erasure or its undoing then
 * changes a row for each shelf and none for a game, and a top ten never has to pass over erased games.
 */
final class Derivation {
    /** Names a table in one value. */
    private static final String BOARD = "json_array(coalesce(body->>'mode', ''), coalesce(body->>'profile', ''),"
            + " body->>'columns', body->>'rows', coalesce(body->>'rules', ''))";

    private static final String NAME = """
            coalesce((SELECT body->>'name' FROM fact WHERE about = ?1 AND about != 0 AND kind = 'name'
              ORDER BY seq DESC, id DESC, sum LIMIT 1), body->>'name', '')""";
    private static final String RENAME =
            "UPDATE game SET name = (SELECT " + NAME + " FROM fact WHERE n = game.fact) WHERE id = ?1";

    private static final String DERIVE_GAME = """
            REPLACE INTO game(id, fact, shelf, writer, since, removed, rank, seq, event, day, name) SELECT ?1, n, ?3, ?4, ?5,
              EXISTS(SELECT 1 FROM act WHERE about = ?1 AND kind = 'remove' AND NOT undone),
              coalesce(CASE body->>'ranking' WHEN 'score' THEN -(body->>'score') WHEN 'time' THEN body->>'ticks' END, 0),
              (SELECT min(seq) FROM fact WHERE id = ?1 AND kind = 'game'),
              coalesce((SELECT max(body->>'event') FROM fact WHERE id = ?1 AND kind = 'game'), 0),
              (at + 60 * zone) / 86400,
            """ + NAME + " FROM fact WHERE n = ?2";

    private static final String MARK_ERASED = "UPDATE shelf SET erased = EXISTS("
            + "SELECT 1 FROM hides JOIN act ON act.id = act WHERE shelf = shelf.n AND NOT undone)";

    /** A set of erasures is known by the sum of their weights, which are short enough never to overflow. */
    private static final int WEIGHT_SHIFT = 20;

    private Derivation() {}

    /** The fact is in the database already. */
    static void apply(Database db, StoredFact fact) throws IOException {
        switch (fact.kind()) {
            case "game" -> game(db, fact.id());
            case "revive" -> game(db, fact.about());
            case "name" -> db.run(RENAME, fact.about());
            case "remove", "end" -> act(db, fact.id());
            case "undo" -> act(db, fact.about());
            case "erase" -> erase(db, fact);
            case "note" -> note(db, fact);
            case "count" -> count(db, fact);
            default -> {}
        }
    }

    /** Several old files may each tell of one game. The fullest account counts, and the earliest place in time. */
    private static void game(Database db, long id) throws IOException {
        List<Row> accounts = db.rows(
                "SELECT n, " + BOARD + ", coalesce(body->>'ranking', 'none') FROM fact"
                        + " WHERE id = ? AND kind = 'game' ORDER BY length(body) DESC, seq DESC, sum LIMIT 1",
                id);
        if (accounts.isEmpty()) {
            return;
        }
        Row account = accounts.get(0);
        Row made = db.rows("""
                SELECT writer, seq FROM fact WHERE id = ?1 AND kind = 'game'
                UNION ALL SELECT writer, seq FROM fact WHERE about = ?1 AND about != 0 AND kind = 'revive'
                ORDER BY seq DESC, writer LIMIT 1""", id).get(0);
        long writer = made.number(0);
        long since = made.number(1);
        db.run("INSERT INTO writer VALUES(?, ?) ON CONFLICT DO UPDATE SET seq = max(seq, excluded.seq)", writer, since);
        db.run(
                DERIVE_GAME,
                id,
                account.number(0),
                shelf(db, account.text(1), account.text(2), writer, since),
                writer,
                since);
    }

    private static long shelf(Database db, String board, String ranking, long writer, long since) throws IOException {
        String erasures =
                " FROM knew JOIN act ON act.id = act WHERE writer = ?1 AND knew.seq >= ?2 AND coalesce(board, ?3) = ?3";
        long weight = db.number("SELECT sum(weight)" + erasures, writer, since, board);
        long shelf = db.number(
                "SELECT n FROM shelf WHERE board = ? AND ranking = ? AND erasures = ?", board, ranking, weight);
        if (shelf == 0) {
            shelf = db.number("INSERT INTO shelf VALUES(NULL, ?, ?, ?, 0) RETURNING n", board, ranking, weight);
            db.run("INSERT INTO hides SELECT ?4, act" + erasures, writer, since, board, shelf);
            db.run(MARK_ERASED + " WHERE n = ?", shelf);
        }
        return shelf;
    }

    private static void act(Database db, long id) throws IOException {
        db.run("REPLACE INTO act SELECT id, kind, about, iif(body->>'columns' IS NULL, NULL, " + BOARD + """
                ), seq, at, zone, coalesce(body->>'final', 0),
                  EXISTS(SELECT 1 FROM fact undo WHERE about = ?1 AND about != 0 AND kind = 'undo' AND undo.seq > fact.seq)
                FROM fact WHERE id = ?1 AND kind IN ('remove', 'erase', 'end') ORDER BY seq DESC, sum LIMIT 1""", id);
        for (Row act : db.rows("SELECT kind, about FROM act WHERE id = ?", id)) {
            if (act.text(0).equals("remove")) {
                game(db, act.number(1));
            } else if (act.text(0).equals("erase")) {
                db.run(MARK_ERASED + " WHERE EXISTS(SELECT 1 FROM hides WHERE shelf = shelf.n AND act = ?)", id);
            }
        }
    }

    private static void erase(Database db, StoredFact fact) throws IOException {
        long id = fact.id();
        long weight = Hashes.mix(0, id) >>> WEIGHT_SHIFT;
        act(db, id);
        db.run("""
                INSERT INTO knew SELECT CAST(key AS INT), ?1, value, ?2 FROM json_each(?3, '$.knew')
                UNION ALL SELECT ?4, ?1, ?5, ?2 WHERE true ON CONFLICT DO UPDATE SET seq = max(seq, excluded.seq)""", id, weight, fact.body(), fact.writer(), fact.seq());
        boolean knewAll = db.number(
                        "SELECT 1 FROM writer WHERE NOT EXISTS(SELECT 1 FROM knew"
                                + " WHERE knew.writer = writer.id AND act = ? AND knew.seq >= writer.seq) LIMIT 1",
                        id)
                == 0;
        for (long shelf : db.numbers(
                "SELECT n FROM shelf WHERE board = coalesce((SELECT board FROM act WHERE id = ?1), board)"
                        + " AND NOT EXISTS(SELECT 1 FROM hides WHERE shelf = shelf.n AND act = ?1)",
                id)) {
            long known = knewAll ? shelf : partKnownTo(db, id, shelf, weight);
            if (known != 0 && db.run("INSERT OR IGNORE INTO hides VALUES(?, ?)", known, id) > 0) {
                db.run("UPDATE shelf SET erasures = erasures + ? WHERE n = ?", weight, known);
                db.run(MARK_ERASED + " WHERE n = ?", known);
            }
        }
    }

    /** Moves the games of a shelf that an erasure knew to one of their own, and returns that, or 0 if it knew none. */
    private static long partKnownTo(Database db, long erasure, long shelf, long weight) throws IOException {
        String known =
                " WHERE shelf = ?1 AND since <= (SELECT seq FROM knew WHERE knew.writer = game.writer AND act = ?2)";
        if (db.number("SELECT 1 FROM game" + known + " LIMIT 1", shelf, erasure) == 0) {
            return 0;
        }
        long part = db.number(
                "SELECT twin.n FROM shelf JOIN shelf twin USING(board, ranking)"
                        + " WHERE shelf.n = ? AND twin.erasures = shelf.erasures + ?",
                shelf,
                weight);
        if (part == 0) {
            part = db.number(
                    "INSERT INTO shelf SELECT NULL, board, ranking, erasures, erased FROM shelf WHERE n = ? RETURNING n",
                    shelf);
            db.run("INSERT INTO hides SELECT ?, act FROM hides WHERE shelf = ?", part, shelf);
        }
        db.run("UPDATE game SET shelf = ?3" + known, shelf, erasure, part);
        return part;
    }

    private static void note(Database db, StoredFact fact) throws IOException {
        db.run("""
                INSERT INTO note VALUES(coalesce(?1->>'topic', ''), coalesce(?1->>'key', ''), coalesce(?1->>'value', ''),
                  coalesce(?1->>'over', ''), ?2, ?3, ?4, ?5)
                ON CONFLICT DO UPDATE SET (value, over, fact, cabinet, seq, sum) = (excluded.value, excluded.over, ?2, ?3, ?4, ?5)
                WHERE (?4, ?2, ?5) > (seq, fact, sum)""", fact.body(), fact.id(), fact.cabinet(), fact.seq(), fact.sum());
    }

    private static void count(Database db, StoredFact fact) throws IOException {
        db.run("""
                INSERT INTO counter VALUES(?1, 0, 0, coalesce(?2->>'coins', 0), coalesce(?2->>'plays', 0),
                  coalesce(?2->>'ticks', 0), ?2->>'marks', 1, ?3, ?4, ?5)
                ON CONFLICT DO UPDATE SET coins = max(coins, excluded.coins), plays = max(plays, excluded.plays),
                  ticks = max(ticks, excluded.ticks)""", fact.about(), fact.body(), fact.id(), fact.seq(), fact.sum());
        db.run("""
                UPDATE counter SET (credits, pulses, marks, fact, seq, sum)
                  = (coalesce(?2->>'credits', 0), coalesce(?2->>'pulses', 0), ?2->>'marks', ?3, ?4, ?5)
                WHERE id = ?1 AND (?4, ?3, ?5) >= (seq, fact, sum)""", fact.about(), fact.body(), fact.id(), fact.seq(), fact.sum());
        if (fact.seq() < 0) {
            // Of the old files that name no cabinet, only the latest of each cabinet counts.
            db.run("""
                    UPDATE counter SET counts = NOT EXISTS(SELECT 1 FROM counter later, json_each(later.marks) mark
                      WHERE (later.seq, later.id) > (counter.seq, counter.id) AND later.coins >= counter.coins
                      AND later.plays >= counter.plays AND mark.value IN (SELECT value FROM json_each(counter.marks)))
                    WHERE marks IS NOT NULL""");
        }
    }
}
