package dev.wallkick.firmware.store.sql;

import java.util.List;

/** Format 3. A file whose text differs from this is damaged, so any change here needs a new format. */
final class Schema {
    static final String FACT = "id, kind, about, body, writer, cabinet, seq, at, zone, sum";

    /** All else can be made again from the facts. */
    static final List<String> DERIVED = List.of("game", "shelf", "hides", "knew", "writer", "act", "note", "counter");

    static final List<String> STATEMENTS = List.of("""
            CREATE TABLE meta(format, facts, sum, seq, cabinet);
            CREATE TABLE fact(n INTEGER PRIMARY KEY, id, kind, about, body, writer, cabinet, seq, at, zone, sum, UNIQUE(id, sum));
            CREATE INDEX fact_about ON fact(about) WHERE about != 0;
            CREATE INDEX fact_begin ON fact(id, seq) WHERE kind = 'begin';
            CREATE TABLE game(id INTEGER PRIMARY KEY, fact, shelf INT, removed, rank, seq, name, event, day, writer INT, since);
            CREATE INDEX game_rank ON game(shelf, removed, rank, seq);
            CREATE INDEX game_event ON game(event, shelf, removed, rank, seq) WHERE event != 0;
            CREATE INDEX game_day ON game(day, shelf, removed, rank, seq) WHERE day != 0;
            CREATE INDEX game_order ON game(seq);
            CREATE TABLE shelf(n INTEGER PRIMARY KEY, board, ranking, erasures, erased);
            CREATE INDEX shelf_board ON shelf(board, erased);
            CREATE TABLE hides(shelf INT, act INT, PRIMARY KEY(shelf, act)) WITHOUT ROWID;
            CREATE TABLE knew(writer INT, act INT, seq, weight, PRIMARY KEY(writer, act)) WITHOUT ROWID;
            CREATE TABLE writer(id INTEGER PRIMARY KEY, seq);
            CREATE TABLE act(id INTEGER PRIMARY KEY, kind, about INT, board, seq, at, zone, final, undone);
            CREATE INDEX act_about ON act(about);
            CREATE TABLE note(topic, key, value, over, fact, cabinet, seq, sum, PRIMARY KEY(topic, key)) WITHOUT ROWID;
            CREATE TABLE counter(id INTEGER PRIMARY KEY, credits, pulses, coins, plays, ticks, marks, counts, fact, seq, sum);
            CREATE VIEW games AS SELECT printf('%016x', game.id) AS id, json_extract(body, '$.mode') AS mode,
              json_extract(body, '$.profile') AS profile, json_extract(board, '$[4]') AS rules, ranking, name,
              json_extract(body, '$.score') AS score, json_extract(body, '$.lines') AS lines,
              json_extract(body, '$.ticks') AS ticks, datetime(nullif(at, 0) + 60 * zone, 'unixepoch') AS date,
              nullif(event, 0) AS event, game.seq AS seq, body
              FROM game JOIN shelf ON shelf.n = shelf JOIN fact ON fact.n = fact WHERE NOT removed AND NOT erased""".split(";\n", -1));

    private Schema() {}
}
