package dev.wallkick.firmware.store;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * A top ten for each kind of game that has been played.
 *
 * @param list none of them empty, and the most recently changed last
 */
record Tables(List<ScoreTable> list) {
    static final int MOST = 200;
    static final Tables NONE = new Tables(List.of());

    @Nullable
    ScoreTable table(TableId id) {
        for (int index = 0; index < list.size(); index++) {
            if (list.get(index).id().sameAs(id)) {
                return list.get(index);
            }
        }
        return null;
    }

    List<Score> scores(TableId id) {
        ScoreTable table = table(id);
        return table == null ? List.of() : table.scores();
    }

    int placeOf(TableId id, Score game) {
        ScoreTable table = table(id);
        return table == null ? Store.NO_PLACE : table.placeOf(game);
    }

    /** Every game, by its id. */
    Map<Long, Score> games() {
        Map<Long, Score> games = new HashMap<>();
        for (ScoreTable table : list) {
            for (Score game : table.scores()) {
                games.put(game.id(), game);
            }
        }
        return games;
    }

    /** With a game in its place, if it earns one and is not there yet. */
    Tables with(TableId id, Ranking ranking, Score game) {
        ScoreTable changed = new ScoreTable(id, ranking, scores(id)).with(game);
        if (changed.placeOf(game) == placeOf(id, game)) {
            return this;
        }
        List<ScoreTable> kept = new ArrayList<>();
        for (ScoreTable table : list) {
            if (!table.id().sameAs(id)) {
                kept.add(table);
            }
        }
        if (kept.size() >= MOST) {
            kept.remove(leastMissed(kept));
        }
        kept.add(changed);
        return new Tables(List.copyOf(kept));
    }

    Tables with(Tables others) {
        Tables joined = this;
        for (ScoreTable table : others.list) {
            for (Score game : table.scores()) {
                joined = joined.with(table.id(), table.ranking(), game);
            }
        }
        return joined;
    }

    Tables without(Set<Long> games) {
        return filtered(games, false);
    }

    Tables only(Set<Long> games) {
        return filtered(games, true);
    }

    /** With each game that has one of these ids swapped for the one given. */
    Tables replacing(Map<Long, Score> games) {
        List<ScoreTable> changed = new ArrayList<>();
        for (ScoreTable table : list) {
            List<Score> scores = new ArrayList<>();
            for (Score game : table.scores()) {
                scores.add(games.getOrDefault(game.id(), game));
            }
            changed.add(table.holding(scores));
        }
        return new Tables(List.copyOf(changed));
    }

    private Tables filtered(Set<Long> games, boolean wanted) {
        List<ScoreTable> kept = new ArrayList<>();
        for (ScoreTable table : list) {
            List<Score> scores = new ArrayList<>();
            for (Score game : table.scores()) {
                if (games.contains(game.id()) == wanted) {
                    scores.add(game);
                }
            }
            if (!scores.isEmpty()) {
                kept.add(table.holding(scores));
            }
        }
        return new Tables(List.copyOf(kept));
    }

    /** The stalest, but trying out settings must not push out a table of the usual rules. */
    private static int leastMissed(List<ScoreTable> tables) {
        for (int index = 0; index < tables.size(); index++) {
            if (!tables.get(index).id().rules().isEmpty()) {
                return index;
            }
        }
        return 0;
    }
}
