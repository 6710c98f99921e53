package dev.wallkick.firmware.store.sql;

import dev.wallkick.firmware.store.value.Choice;
import dev.wallkick.firmware.store.value.Duel;
import dev.wallkick.firmware.store.value.Event;
import dev.wallkick.firmware.store.value.Ledger;
import dev.wallkick.firmware.store.value.Period;
import dev.wallkick.firmware.store.value.Ranking;
import dev.wallkick.firmware.store.value.ReplayRef;
import dev.wallkick.firmware.store.value.Result;
import dev.wallkick.firmware.store.value.Score;
import dev.wallkick.firmware.store.value.Sink;
import dev.wallkick.firmware.store.value.Standing;
import dev.wallkick.firmware.store.value.TableId;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** What the tables, events and counters are, as questions to a database. */
public record Queries(Queryable db) {
    public static final int PLACES = 10;

    /** Games that are neither removed nor erased. */
    private static final String VISIBLE =
            " FROM shelf CROSS JOIN game ON shelf = shelf.n AND removed = 0 WHERE NOT erased";

    private static final String RIVAL = Derivation.nameIn("rival", "+game.id");

    private static final String SCORES =
            "SELECT game.id, name, event, at, zone, game.seq, body, iif(instr(body, '\"winner\":'), " + RIVAL
                    + ", NULL) ";

    private static final String OF_GAMES =
            SCORES + "FROM game CROSS JOIN shelf ON shelf.n = shelf CROSS JOIN fact ON fact.n = fact WHERE ";
    /** A name, or for a game without one something that is its alone. */
    private static final String PLAYER = "iif(name = '---', id, name)";

    private static final String NOT_PLACED =
            PLAYER + " NOT IN (SELECT " + PLAYER + " FROM game WHERE id IN (SELECT value FROM json_each(?7)))";

    private static final int SEQ_COLUMN = 5;

    /** An act that can be undone. Its word is "score", "table", "reset" or "event". */
    public record Step(long id, String word, long about) {}

    /** Those with a visible game, in a fixed order. */
    public List<TableId> tables() throws IOException {
        return tablesOf("""
                SELECT DISTINCT board FROM shelf WHERE NOT erased AND ranking != 'none'
                AND EXISTS(SELECT 1 FROM game WHERE shelf = shelf.n AND removed = 0)""", " ORDER BY 1, 2, 3, 4, 5");
    }

    /** Those of the latest games, the most recently played first. */
    public List<TableId> recentTables() throws IOException {
        return tablesOf("""
                SELECT board, max(seq) AS seq FROM (SELECT shelf, seq FROM game ORDER BY seq DESC, id DESC LIMIT 1000)
                JOIN shelf ON shelf.n = shelf GROUP BY board""", " ORDER BY seq DESC, board");
    }

    private List<TableId> tablesOf(String boards, String order) throws IOException {
        List<TableId> tables = new ArrayList<>();
        for (Row row :
                db.rows("SELECT board->>0, board->>1, board->>2, board->>3, board->>4 FROM (" + boards + ")" + order)) {
            tables.add(new TableId(row.text(0), row.text(1), row.small(2), row.small(3), row.text(4)));
        }
        return tables;
    }

    /** Up to ten games, best first. In an event a name holds one place, its best. */
    public List<Score> top(TableId table, Period period) throws IOException {
        List<Score> top = new ArrayList<>();
        for (boolean more = true; more; ) {
            List<Long> placed = new ArrayList<>();
            for (Score game : top) {
                placed.add(game.id());
            }
            List<Score> next = best(table, period, placed.isEmpty() ? "?7 IS NOT NULL" : NOT_PLACED, placed.toString());
            fill(top, next, period.event() != 0);
            more = next.size() == PLACES && top.size() < PLACES;
        }
        return List.copyOf(top);
    }

    /** Adds games to a top ten, in their order, while it has room. */
    public static void fill(List<Score> top, List<Score> games, boolean onePlaceEach) {
        for (Score game : games) {
            boolean placed = false;
            for (Score holder : top) {
                placed |= onePlaceEach && holder.sharesNameWith(game);
            }
            if (!placed && top.size() < PLACES) {
                top.add(game);
            }
        }
    }

    /** The game is a ranked one that has been saved. */
    public Standing standing(Score game) throws IOException {
        TableId table = game.result().table();
        List<Score> own = best(table, Period.ALL_TIME, "name = ?7", game.name());
        long best = own.isEmpty() ? game.id() : own.get(0).id();
        own.removeIf(game::isSameGameAs);
        String all = "SELECT count(*)" + VISIBLE + " AND ranking != 'none' AND board ="
                + " (SELECT board FROM game CROSS JOIN shelf ON shelf.n = shelf WHERE id = ?1)";
        long better = db.number(all + " AND (rank, seq, id) < (SELECT rank, seq, id FROM game WHERE id = ?1)", best);
        return new Standing(game, own.isEmpty() ? null : own.get(0), better + 1, db.number(all, best));
    }

    /** The games that one name has won against another, from either seat. */
    public long wins(String winner, String loser) throws IOException {
        return db.number(
                "SELECT count(*)" + VISIBLE
                        + " AND ranking = 'none' AND name IN (?1, ?2) AND (SELECT json_array(game.name, " + RIVAL
                        + ", body->>'winner') FROM fact WHERE fact.n = game.fact)"
                        + " IN (json_array(?1, ?2, 1), json_array(?2, ?1, 2))",
                winner,
                loser);
    }

    /** The best ten of each visible shelf that meet a condition on ?7, and then the best ten of those. */
    private List<Score> best(TableId table, Period period, String condition, String seventh) throws IOException {
        String within = period.event() != 0
                ? "event = ?6 AND event != 0"
                : period.day() != 0 ? "day = ?6 AND day != 0" : "?6 = 0";
        List<Score> top = new ArrayList<>();
        for (Row row : db.rows(
                SCORES + "FROM shelf CROSS JOIN game ON game.id IN (SELECT id FROM game WHERE " + within + " AND "
                        + condition
                        + " AND shelf = shelf.n AND removed = 0 ORDER BY rank, seq, id LIMIT 10) CROSS JOIN fact ON fact.n = fact"
                        + " WHERE board = json_array(?1, ?2, ?3, ?4, ?5) AND erased = 0 AND ranking != 'none'"
                        + " ORDER BY rank, game.seq, game.id LIMIT 10",
                table.mode(),
                table.profile(),
                table.columns(),
                table.rows(),
                table.rules(),
                period.event() != 0 ? period.event() : period.day(),
                seventh)) {
            top.add(score(row));
        }
        return top;
    }

    public @Nullable Score game(long id, boolean hiddenToo) throws IOException {
        List<Row> found = db.rows(OF_GAMES + "game.id = ? AND (? OR NOT removed AND NOT erased)", id, hiddenToo);
        return found.isEmpty() ? null : score(found.get(0));
    }

    /** Some games of a name, from either seat, the latest first. Case and outer spaces do not count. */
    public List<Score> gamesOf(String name, int skipped, int most) throws IOException {
        if (name.isBlank()) {
            return List.of();
        }
        // No index has names, and one pass is the quickest.
        String ids = "SELECT id FROM game NOT INDEXED WHERE (trim(name) = ?1 COLLATE NOCASE"
                + " OR shelf IN (SELECT n FROM shelf WHERE ranking = 'none') AND (SELECT trim(" + RIVAL + """
                ) FROM fact WHERE n = game.fact) = ?1 COLLATE NOCASE)
                AND NOT removed AND +shelf IN (SELECT n FROM shelf WHERE NOT erased) ORDER BY seq DESC, id DESC LIMIT ?2, ?3""";
        return db
                .rows(
                        OF_GAMES + "game.id IN (" + ids + ") ORDER BY game.seq DESC, game.id DESC",
                        name.strip(),
                        skipped,
                        most)
                .stream()
                .map(Queries::score)
                .toList();
    }

    /** Oldest first. No lock is held while the visitor works. */
    public void forEachGame(boolean hiddenToo, Sink<Score> visitor) throws IOException {
        long seq = Long.MIN_VALUE;
        long id = Long.MIN_VALUE;
        for (boolean more = true; more; ) {
            List<Row> page = db.rows(
                    OF_GAMES + "(game.seq, game.id) > (?, ?) AND (? OR NOT removed AND NOT erased)"
                            + " ORDER BY game.seq, game.id LIMIT ?",
                    seq,
                    id,
                    hiddenToo,
                    Database.SLICE);
            for (Row row : page) {
                visitor.add(score(row));
                seq = row.number(SEQ_COLUMN);
                id = row.number(0);
            }
            more = page.size() == Database.SLICE;
        }
    }

    /** How many are neither removed nor erased. */
    public long games() throws IOException {
        return db.number("SELECT count(*)" + VISIBLE);
    }

    /** Removed and erased games count too. */
    public boolean hasAllOf(Queries other) throws IOException {
        String known = "SELECT count(*) FROM game WHERE id IN (SELECT value FROM json_each(?))";
        boolean[] all = {true};
        other.db.forEachPage(
                "SELECT id FROM game WHERE true", ids -> all[0] &= db.number(known, ids.toString()) == ids.size());
        return all[0];
    }

    public boolean hasGames() throws IOException {
        return db.number("SELECT 1" + VISIBLE + " LIMIT 1") == 1;
    }

    /**
     * Those that have not been ended. The first is the one that is running. An old file forgot an event's end in time,
     * so one that only old files know is over if a later file of its cabinet, which tells its notes first, leaves it out.
     */
    public List<Long> openEvents() throws IOException {
        return db.numbers("""
                SELECT id FROM (SELECT id, cabinet, max(seq) AS seq FROM fact WHERE kind = 'begin' GROUP BY id) began
                WHERE CASE WHEN EXISTS(SELECT 1 FROM act WHERE about = began.id AND kind = 'end' AND NOT undone) THEN false
                  WHEN seq > 0 OR EXISTS(SELECT 1 FROM game WHERE event = began.id AND event != 0 AND seq > 0) THEN true
                  ELSE NOT EXISTS(SELECT 1 FROM fact WHERE kind = 'note' AND cabinet = began.cabinet
                    AND seq BETWEEN began.seq AND 0) END
                ORDER BY seq DESC, id DESC""");
    }

    /** Oldest first. */
    public List<Event> events() throws IOException {
        List<Long> open = openEvents();
        List<Event> events = new ArrayList<>();
        for (Row row : db.rows("""
                SELECT began.id, began.at, began.zone, act.at, act.zone, (SELECT count(*) FROM game CROSS JOIN shelf ON shelf.n = shelf
                  WHERE event = began.id AND event != 0 AND NOT removed AND NOT erased)
                FROM (SELECT id, at, zone, min(seq) AS seq FROM fact WHERE kind = 'begin' GROUP BY id) began
                LEFT JOIN act ON act.id = (SELECT id FROM act WHERE about = began.id AND kind = 'end' AND NOT undone ORDER BY seq, id)
                ORDER BY began.seq, began.id""")) {
            boolean running = !open.isEmpty() && open.get(0) == row.number(0);
            events.add(
                    new Event(events.size() + 1, row.number(0), row.moment(1), row.moment(3), running, row.number(5)));
        }
        return events;
    }

    /** The latest few, the latest first. */
    public List<Step> steps() throws IOException {
        List<Step> steps = new ArrayList<>();
        for (Row row : db.rows("""
                SELECT id, CASE WHEN kind = 'remove' THEN 'score' WHEN kind = 'end' THEN 'event'
                  WHEN board IS NULL THEN 'reset' ELSE 'table' END, about
                FROM act WHERE NOT undone AND NOT final ORDER BY seq DESC, id DESC LIMIT 32""")) {
            steps.add(new Step(row.number(0), row.text(1), row.number(2)));
        }
        return steps;
    }

    /** The sum of all counters but one. */
    public Ledger ledgerWithout(long counter) throws IOException {
        Ledger sum = Ledger.ZERO;
        for (Row row : db.rows(
                "SELECT total(credits), total(pulses), total(coins), total(plays), total(ticks)"
                        + " FROM counter WHERE counts AND id != ?",
                counter)) {
            sum = new Ledger(row.small(0), row.small(1), row.number(2), row.number(3), row.number(4));
        }
        return sum;
    }

    /** The latest thousand of each topic that are not forgotten, by topic and key. */
    public Map<String, Map<String, Choice>> notes() throws IOException {
        Map<String, Map<String, Choice>> notes = new HashMap<>();
        for (Row row : db.rows("""
                SELECT topic, key, over, value FROM (SELECT *, row_number() OVER (PARTITION BY topic ORDER BY seq DESC, key) AS age
                FROM note WHERE value != over) WHERE age <= 1000 ORDER BY topic, key""")) {
            notes.computeIfAbsent(row.text(0), topic -> new HashMap<>())
                    .put(row.text(1), new Choice(row.text(1), row.text(2), row.text(3)));
        }
        return notes;
    }

    /** Which games there are, as {@link Facts#erase} takes it. */
    public String knew() throws IOException {
        List<Row> all = db.rows("SELECT json_group_object(CAST(id AS TEXT), seq) FROM (SELECT * FROM writer"
                + " WHERE seq IS NOT NULL ORDER BY id)");
        return all.isEmpty() ? "{}" : all.get(0).text(0);
    }

    /**
     * Those of these games that are in no top ten, and that no undo can put in one, as rows of id, seq and size of replay.
     *
     * @param today or -1 if unknown
     */
    public List<Row> outOfTables(List<Long> ids, long today) throws IOException {
        String tenBetter = "(SELECT 1 FROM game other WHERE %s AND shelf = game.shelf AND removed = 0"
                + " AND (rank, seq, id) < (game.rank, game.seq, game.id) LIMIT 1 OFFSET 9)";
        String betterInEvent = " FROM game other WHERE event = game.event AND event != 0 AND shelf = game.shelf"
                + " AND removed = 0 AND (rank, seq, id) < (game.rank, game.seq, game.id)";
        return db.rows(
                "SELECT game.id, game.seq, body->>'replay_bytes' FROM game CROSS JOIN shelf ON shelf.n = shelf"
                        + " CROSS JOIN fact ON fact.n = fact WHERE game.id IN (SELECT value FROM json_each(?1)) AND (ranking = 'none' OR "
                        + tenBetter.replace("%s", "true")
                        + " AND (event = 0 OR (SELECT DISTINCT " + PLAYER + betterInEvent
                        + " LIMIT 1 OFFSET 9) IS NOT NULL"
                        + " OR EXISTS(SELECT 1" + betterInEvent + " AND name = game.name AND name != '---')"
                        + ") AND (day = 0 OR day < coalesce(nullif(?2, -1), (SELECT max(day) FROM game WHERE day != 0)) OR "
                        + tenBetter.replace("%s", "day = game.day AND day != 0") + ")) ORDER BY game.id",
                ids.toString(),
                today);
    }

    private static Score score(Row row) {
        Body body = new Body(row.text(6));
        Duel duel = body.smallOr(-1, "winner") < 0
                ? null
                : new Duel(
                        body.small("attack"),
                        row.text(7),
                        body.text("bot"),
                        body.number("rival_score"),
                        body.small("rival_lines"),
                        body.small("rival_attack"),
                        body.small("winner"));
        TableId table = new TableId(
                body.text("mode"), body.text("profile"), body.small("columns"), body.small("rows"), body.text("rules"));
        Result result = new Result(
                table,
                Ranking.of(body.text("ranking")),
                body.number("score"),
                body.small("lines"),
                body.small("ticks"),
                body.text("grade"),
                body.smallOr(Result.NONE, "level"),
                body.smallOr(Result.NONE, "start_level"),
                duel);
        ReplayRef replay = new ReplayRef(body.small("replay"), body.small("replay_bytes"), body.text("file"));
        return new Score(row.number(0), row.text(1), result, row.moment(3), row.number(2), replay);
    }
}
