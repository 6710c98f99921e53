package dev.wallkick.firmware.store;

import dev.wallkick.firmware.store.value.Notes;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * What an owner can do to the tables. All that is taken out is kept for {@link #undo}. A removal or a new name is also
 * noted by the game's id, so that no older file or backup brings the old name back.
 */
final class Edits {
    static final int MOST_ERASURES = 100;

    /** Room for a reset of the fullest tables. */
    static final int MOST_ERASED_SCORES = 2 * Tables.MOST * Store.PLACES;

    private static final String CORRECTION = "correction";
    private static final String REMOVED = "(removed)";

    private Edits() {}

    static Records rename(Records records, Score game, String name) {
        return corrected(noted(withoutOffering(records, game), game, name));
    }

    static Records remove(Records records, Score game, long id) {
        return erase(noted(withoutOffering(records, game), game, REMOVED), Set.of(game.id()), Erasure.Kind.SCORE, id);
    }

    static Records clear(Records records, TableId table, long id) {
        List<Score> scores = new ArrayList<>(records.allTime().scores(table));
        scores.addAll(records.event().tables().scores(table));
        Set<Long> games = new HashSet<>();
        Records cleared = records;
        for (Score game : scores) {
            games.add(game.id());
            cleared = withoutOffering(cleared, game);
        }
        return erase(cleared, games, Erasure.Kind.TABLE, id);
    }

    static Records reset(Records records, long id) {
        Records nameless = records.withLastName("").withRecentPlayers(List.of());
        return erase(nameless, records.games().keySet(), Erasure.Kind.RESET, id);
    }

    /** Ends any event that was begun, and goes on with the next. */
    static Records turnTo(Records records, Event next, long id) {
        Records turned = records.withScores(records.allTime(), next);
        return records.event().begun()
                ? keep(turned, new Erasure(id, Erasure.Kind.EVENT, Tables.NONE, records.event()))
                : turned;
    }

    /** Puts the latest erasure back among the games that have been played since. */
    static Records undo(Records records) {
        List<Erasure> erasures = new ArrayList<>(records.erasures());
        Erasure last = erasures.remove(erasures.size() - 1);
        Event event = records.event();
        if (last.kind() == Erasure.Kind.EVENT || last.event().sameAs(event)) {
            event = last.event().holding(last.event().tables().with(event.tables()));
        }
        Records undone = records.withScores(last.allTime().with(records.allTime()), event)
                .withErasures(erasures);
        if (last.kind() == Erasure.Kind.SCORE) {
            for (Score game : last.allTime().with(last.event().tables()).games().values()) {
                undone = noted(undone, game, game.name());
            }
        }
        return corrected(undone);
    }

    /** The records with every noted removal and new name carried out. */
    static Records corrected(Records records) {
        Map<Long, Score> renamed = new HashMap<>();
        for (Score game : records.games().values()) {
            String correction = records.notes().get(CORRECTION, Long.toHexString(game.id()));
            if (!correction.isEmpty() && !correction.equals(REMOVED)) {
                renamed.put(game.id(), game.named(correction));
            }
        }
        return without(records.replacing(renamed), removed(records, records.notes()));
    }

    /** The ids of the games here that those notes say were removed. */
    static Set<Long> removed(Records records, Notes notes) {
        Set<Long> removed = new HashSet<>();
        for (long game : records.games().keySet()) {
            if (notes.get(CORRECTION, Long.toHexString(game)).equals(REMOVED)) {
                removed.add(game);
            }
        }
        return removed;
    }

    static Records without(Records records, Set<Long> games) {
        Event event = records.event();
        return records.withScores(
                records.allTime().without(games), event.holding(event.tables().without(games)));
    }

    /** The oldest erasures make room. */
    static List<Erasure> bounded(List<Erasure> erasures) {
        int kept = 0;
        int room = MOST_ERASED_SCORES;
        while (kept < Math.min(erasures.size(), MOST_ERASURES)) {
            room -= erasures.get(erasures.size() - 1 - kept).size();
            if (room < 0) {
                break;
            }
            kept++;
        }
        return Records.lastOf(erasures, kept);
    }

    private static Records erase(Records records, Set<Long> games, Erasure.Kind kind, long id) {
        Event event = records.event();
        Erasure erasure = new Erasure(
                id,
                kind,
                records.allTime().only(games),
                event.holding(event.tables().only(games)));
        return erasure.size() == 0 ? records : keep(without(records, games), erasure);
    }

    private static Records keep(Records records, Erasure erasure) {
        List<Erasure> erasures = new ArrayList<>(records.erasures());
        erasures.add(erasure);
        return records.withErasures(bounded(erasures));
    }

    private static Records noted(Records records, Score game, String correction) {
        return records.withNotes(records.notes().with(CORRECTION, Long.toHexString(game.id()), correction));
    }

    private static Records withoutOffering(Records records, Score game) {
        List<String> players = new ArrayList<>(records.recentPlayers());
        Records unlisted = players.remove(game.name()) ? records.withRecentPlayers(players) : records;
        return records.lastName().equals(game.name()) ? unlisted.withLastName("") : unlisted;
    }
}
