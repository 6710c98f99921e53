package dev.wallkick.firmware.store.sql;

import dev.wallkick.firmware.store.value.Hashes;
import java.io.IOException;
import java.util.List;

/**
 * Keeps the derived tables true to the facts, whatever order those arrive in. Each statement takes many facts at once,
 * since a restore can bring a million.
 *
 * <p>A game is on a shelf with the others of its table that the same erasures knew. An erasure or its undoing then
 * changes a row for each shelf and none for a game, and a top ten never has to pass over erased games.
 */
record Derivation(Database db) {
    /** Names a table in one value. */
    private static final String BOARD = "json_array(coalesce(body->>'mode', ''), coalesce(body->>'profile', ''),"
            + " body->>'columns', body->>'rows', coalesce(body->>'rules', ''))";

    private static final String NEW = " FROM fact new WHERE n > ?1 AND n <= ?2 AND kind ";
    private static final String MARK_ERASED = "UPDATE shelf SET erased = EXISTS("
            + "SELECT 1 FROM hides JOIN act ON act.id = act WHERE shelf = shelf.n AND NOT undone)";

    /** A set of erasures is known by the sum of their weights, which are short enough never to overflow. */
    private static final int WEIGHT_SHIFT = 20;

    /** Bounds the memory that SQLite takes for a statement. */
    static final int FACTS_AT_ONCE = 4000;

    /** Takes in the facts that arrived after so many. */
    void catchUp(long after) throws IOException {
        long last = db.number("SELECT max(n) FROM fact");
        for (long from = after; from < last; from += FACTS_AT_ONCE) {
            Object[] slice = {from, from + FACTS_AT_ONCE};
            // A save would spend longer on preparing the statements for all kinds than on running its own.
            String kinds = db.rows("SELECT group_concat(DISTINCT kind)" + NEW + "NOT NULL", slice)
                    .get(0)
                    .text(0);
            if (kinds.contains("remove")
                    || kinds.contains("erase")
                    || kinds.contains("end")
                    || kinds.contains("undo")) {
                acts(slice);
            }
            if (kinds.contains("note")) {
                notes(slice);
            }
            if (kinds.contains("count")) {
                counts(slice);
            }
            games(db.numbers(
                    "SELECT DISTINCT CASE kind WHEN 'game' THEN id WHEN 'undo' THEN (SELECT about FROM act WHERE id = new.about)"
                            + " ELSE about END" + NEW + "IN ('game', 'revive', 'name', 'remove', 'undo') ORDER BY 1",
                    slice));
        }
    }

    /** Several old files may each tell of one game. The fullest account counts, and the earliest place in time. */
    private void games(List<Long> ids) throws IOException {
        if (ids.isEmpty()) {
            return;
        }
        db.execute(
                "CREATE TEMP TABLE IF NOT EXISTS due(id, fact, board, ranking, writer, since, erasures); DELETE FROM due");
        db.run(
                "INSERT INTO due SELECT *, (SELECT coalesce(sum(weight), 0)"
                        + erasuresOf("one.writer", "since", "one.board")
                        + ") FROM (SELECT id, n, " + BOARD + """
                        AS board, coalesce(body->>'ranking', 'none'), made_by AS writer, since FROM (
                          SELECT fact.id, fact.n, fact.body, made.writer AS made_by, made.seq AS since FROM json_each(?) given
                          CROSS JOIN fact ON fact.n = (SELECT n FROM fact WHERE id = given.value AND kind = 'game'
                            ORDER BY length(body) DESC, seq DESC, sum LIMIT 1)
                          CROSS JOIN fact made ON made.n = (SELECT n FROM fact WHERE id = given.value AND kind = 'game'
                            OR about = given.value AND about != 0 AND kind = 'revive' ORDER BY seq DESC, writer LIMIT 1))) one""",
                ids.toString());
        db.run(
                "INSERT INTO writer SELECT writer, since FROM due WHERE true ON CONFLICT DO UPDATE SET seq = max(seq, excluded.seq)");
        String itsShelf =
                "(SELECT min(n) FROM shelf WHERE (board, ranking, erasures) = (due.board, due.ranking, due.erasures))";
        for (Row row : db.rows("SELECT board, ranking, erasures, writer, since FROM due GROUP BY 1, 2, 3 HAVING "
                + itsShelf + " IS NULL")) {
            long shelf = db.number(
                    "INSERT INTO shelf VALUES(NULL, ?, ?, ?, 0) RETURNING n", row.text(0), row.text(1), row.number(2));
            db.run(
                    "INSERT INTO hides SELECT ?, act" + erasuresOf("?", "?", "?"),
                    shelf,
                    row.number(3),
                    row.number(4),
                    row.text(0));
            db.run(MARK_ERASED + " WHERE n = ?", shelf);
        }
        db.run(
                "REPLACE INTO game(id, fact, shelf, writer, since, removed, rank, seq, event, day, name) SELECT due.id, n, "
                        + itsShelf + """
                , due.writer, since, EXISTS(SELECT 1 FROM act WHERE about = due.id AND kind = 'remove' AND NOT undone),
                coalesce(CASE ranking WHEN 'score' THEN -(body->>'score') WHEN 'time' THEN body->>'ticks' END, 0),
                (SELECT min(seq) FROM fact WHERE id = due.id AND kind = 'game'),
                coalesce((SELECT max(body->>'event') FROM fact WHERE id = due.id AND kind = 'game'), 0),
                (at + 60 * zone) / 86400,
                """ + nameIn("name", "due.id") + " FROM due CROSS JOIN fact ON n = fact");
    }

    /** The present name of a game's first player, or with "rival" of its second, where the game's fact is at hand. */
    static String nameIn(String seat, String game) {
        return "coalesce((SELECT body->>'name' FROM fact WHERE about = " + game + " AND about != 0 AND kind = '" + seat
                + "' ORDER BY seq DESC, id DESC, sum LIMIT 1), body->>'" + seat + "', '')";
    }

    private static String erasuresOf(String writer, String since, String board) {
        return " FROM knew JOIN act ON act.id = act WHERE knew.writer = " + writer + " AND knew.seq >= " + since
                + " AND (act.board IS NULL OR act.board = " + board + ")";
    }

    private void acts(Object[] slice) throws IOException {
        db.run(
                "REPLACE INTO act SELECT id, kind, about, iif(body->>'columns' IS NULL, NULL, " + BOARD + """
                ), seq, at, zone, coalesce(body->>'final', 0),
                EXISTS(SELECT 1 FROM fact undo WHERE about = fact.id AND about != 0 AND kind = 'undo' AND undo.seq > fact.seq)
                FROM fact WHERE n IN (SELECT (SELECT n FROM fact WHERE id = iif(new.kind = 'undo', new.about, new.id)
                  AND kind IN ('remove', 'erase', 'end') ORDER BY seq DESC, sum LIMIT 1)
                """ + NEW
                        + "IN ('remove', 'erase', 'end', 'undo'))",
                slice);
        for (Row erasure : db.rows("SELECT id, body, writer, seq" + NEW + "= 'erase'", slice)) {
            erase(erasure.number(0), erasure.text(1), erasure.number(2), erasure.number(3));
        }
        db.run(MARK_ERASED);
    }

    private void erase(long id, String body, long writer, long seq) throws IOException {
        long weight = Hashes.mix(0, id) >>> WEIGHT_SHIFT;
        db.run("""
                INSERT INTO knew SELECT CAST(key AS INT), ?1, value, ?2 FROM json_each(?3, '$.knew')
                UNION ALL SELECT ?4, ?1, ?5, ?2 WHERE true ON CONFLICT DO UPDATE SET seq = max(seq, excluded.seq)""", id, weight, body, writer, seq);
        String shelves = " FROM shelf WHERE board = coalesce((SELECT board FROM act WHERE id = ?1), board)"
                + " AND NOT EXISTS(SELECT 1 FROM hides WHERE shelf = shelf.n AND act = ?1)";
        String knew = "EXISTS(SELECT 1 FROM knew WHERE act = ?1 AND knew.writer = ";
        if (db.number("SELECT 1 FROM writer WHERE NOT " + knew + "writer.id AND knew.seq >= writer.seq) LIMIT 1", id)
                == 0) {
            db.run("UPDATE shelf SET erasures = erasures + ?2 WHERE n IN (SELECT n" + shelves + ")", id, weight);
            db.run("INSERT INTO hides SELECT n, ?1" + shelves, id);
        } else {
            // It is another cabinet's, say, and parts the games that it knew from the rest.
            db.forEachPage(
                    ("SELECT id FROM game WHERE +shelf IN (SELECT n" + shelves + ") AND " + knew
                                    + "game.writer AND knew.seq >= since)")
                            .replace("?1", Long.toString(id)),
                    this::games);
        }
    }

    private void notes(Object[] slice) throws IOException {
        db.run("""
                INSERT INTO note SELECT coalesce(body->>'topic', ''), coalesce(body->>'key', ''),
                coalesce(body->>'value', ''), coalesce(body->>'over', ''), id, cabinet, seq, sum""" + NEW + """
                = 'note' ON CONFLICT DO UPDATE SET (value, over, fact, cabinet, seq, sum)
                = (excluded.value, excluded.over, excluded.fact, excluded.cabinet, excluded.seq, excluded.sum)
                WHERE (excluded.seq, excluded.fact, excluded.sum) > (seq, fact, sum)""", slice);
    }

    private void counts(Object[] slice) throws IOException {
        String insert = """
                INSERT INTO counter SELECT about, coalesce(body->>'credits', 0), coalesce(body->>'pulses', 0),
                coalesce(body->>'coins', 0), coalesce(body->>'plays', 0), coalesce(body->>'ticks', 0), body->>'marks',
                1, id, seq, sum""" + NEW + "= 'count' ON CONFLICT DO UPDATE SET ";
        db.run(
                insert
                        + "coins = max(coins, excluded.coins), plays = max(plays, excluded.plays), ticks = max(ticks, excluded.ticks)",
                slice);
        db.run(insert + """
                (credits, pulses, marks, fact, seq, sum)
                = (excluded.credits, excluded.pulses, excluded.marks, excluded.fact, excluded.seq, excluded.sum)
                WHERE (excluded.seq, excluded.fact, excluded.sum) > (seq, fact, sum)""", slice);
        // Of the old files that name no cabinet, only the latest of each cabinet counts.
        db.run("""
                UPDATE counter SET counts = NOT EXISTS(SELECT 1 FROM counter later, json_each(later.marks) mark
                  WHERE (later.seq, later.id) > (counter.seq, counter.id) AND later.coins >= counter.coins
                  AND later.plays >= counter.plays AND mark.value IN (SELECT value FROM json_each(counter.marks)))
                WHERE marks IS NOT NULL AND EXISTS(SELECT 1""" + NEW + "= 'count' AND seq < 0)", slice);
    }
}
