package dev.wallkick.firmware.store.sql;

import dev.wallkick.firmware.store.tournament.Tournament;
import dev.wallkick.firmware.store.value.TournamentMove;
import dev.wallkick.firmware.store.value.TournamentPlan;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Reads tournaments from their facts, which have no derived table. */
public record TournamentQueries(Queryable db) {
    private static final String PLANS =
            " FROM fact WHERE about = " + TournamentPlan.ABOUT + " AND about != 0 AND kind = 'tournament'";

    /** Oldest first. */
    public List<Tournament> all() throws IOException {
        List<Tournament> all = new ArrayList<>();
        for (long id : db.numbers("SELECT id" + PLANS + " GROUP BY id ORDER BY min(seq), id")) {
            Tournament tournament = byId(id);
            if (tournament != null) {
                all.add(tournament);
            }
        }
        return all;
    }

    /** The id of the one whose plan was stated last, or 0. */
    public long latest() throws IOException {
        return db.number("SELECT id" + PLANS + " ORDER BY seq DESC, id DESC LIMIT 1");
    }

    public @Nullable Tournament byId(long id) throws IOException {
        TournamentPlan plan = plan(id);
        if (plan == null) {
            return null;
        }
        List<TournamentMove> moves = new ArrayList<>();
        for (Row row : db.rows("""
                SELECT id, body->>'move', body->>'name', body->>'rival', body->>'of', body->>'winner', body->>'score',
                  body->>'lines', body->>'ticks'
                FROM fact WHERE about = ? AND about != 0 AND kind = 'move' ORDER BY seq, id, sum""", id)) {
            moves.add(new TournamentMove(
                    row.number(0),
                    row.text(1),
                    row.text(2),
                    row.text(3),
                    row.number(4),
                    row.small(5),
                    row.number(6),
                    row.small(7),
                    row.small(8)));
        }
        return Tournament.of(plan, moves);
    }

    public @Nullable TournamentPlan plan(long id) throws IOException {
        List<Row> found = db.rows("""
                SELECT body->>'format', body->>'mode', body->>'first_to', body->>'names', at, zone
                FROM fact WHERE id = ? AND kind = 'tournament' ORDER BY seq, sum LIMIT 1""", id);
        if (found.isEmpty()) {
            return null;
        }
        Row row = found.get(0);
        List<String> names = List.of(row.text(3).split(",", -1));
        return new TournamentPlan(id, row.text(0), row.text(1), row.small(2), names, row.moment(4));
    }

    /** The ids of the games that were played in one tournament, or with 0 in any, also if they were taken back. */
    public List<Long> games(long tournament) throws IOException {
        return db.numbers(
                "SELECT body->>'of' FROM fact WHERE about IN (SELECT id" + PLANS + " AND ? IN (0, id))"
                        + " AND about != 0 AND kind = 'move' AND body->>'move' IN ('game', 'turn') ORDER BY 1",
                tournament);
    }
}
