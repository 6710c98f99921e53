package dev.wallkick.firmware.store.old;

import dev.wallkick.firmware.store.old.OldFile.Erasure;
import dev.wallkick.firmware.store.old.OldFile.Kind;
import dev.wallkick.firmware.store.value.Ranking;
import dev.wallkick.firmware.store.value.Score;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Works out which of two games with one result came first: by their places in a table, or else by their dates. */
final class Ties {
    private final Map<List<Object>, List<Score>> earliestFirst = new HashMap<>();

    /** Where tables disagree, the one that the owner would see soonest is right. */
    Ties(OldFile file) {
        List<Erasure> erasures = file.erasures();
        file.present().allTime().forEach(table -> enter(table, false));
        file.present().ofEvent().forEach(table -> enter(table, false));
        for (int index = erasures.size() - 1; index >= 0; index--) {
            Erasure erasure = erasures.get(index);
            erasure.taken().allTime().forEach(table -> enter(table, true));
            erasure.taken().ofEvent().forEach(table -> enter(table, erasure.kind() != Kind.EVENT));
        }
    }

    /** The games that tie with this one and came before it, and then the game itself. */
    List<Score> upTo(Score game) {
        List<Score> tied = tiedWith(game);
        return tied.subList(0, indexIn(tied, game) + 1);
    }

    /**
     * Puts each new game between its neighbours in this table. If nothing else tells, an erased game came before those
     * that are left, and one that only an event's table holds came too late for a place of all time.
     */
    private void enter(List<Score> table, boolean erased) {
        for (int place = 0; place < table.size(); place++) {
            Score game = table.get(place);
            List<Score> tied = tiedWith(game);
            if (indexIn(tied, game) >= 0) {
                continue;
            }
            int at = place == 0 ? 0 : indexIn(tied, table.get(place - 1)) + 1;
            List<Score> below = table.subList(place, table.size());
            while (at < tied.size() && indexIn(below, tied.get(at)) < 0 && follows(game, tied.get(at), erased)) {
                at++;
            }
            tied.add(at, game);
        }
    }

    private static boolean follows(Score game, Score other, boolean erased) {
        boolean dated = game.ended().isKnown() && other.ended().isKnown();
        return dated ? game.ended().epochSeconds() >= other.ended().epochSeconds() : !erased;
    }

    private List<Score> tiedWith(Score game) {
        long result = game.result().ranking() == Ranking.SHORTEST_TIME ? game.ticks() : game.score();
        return earliestFirst.computeIfAbsent(List.of(game.result().table(), result), unseen -> new ArrayList<>(1));
    }

    private static int indexIn(List<Score> games, Score game) {
        int index = games.size() - 1;
        while (index >= 0 && !games.get(index).isSameGameAs(game)) {
            index--;
        }
        return index;
    }
}
