package dev.wallkick.firmware.store;

import java.util.ArrayList;
import java.util.List;

/** One top ten, best first. */
record ScoreTable(TableId id, Ranking ranking, List<Score> scores) {
    /** The table with a game in its place, if it earns one and is not there yet. */
    ScoreTable with(Score challenger) {
        if (placeOf(challenger) != Store.NO_PLACE) {
            return this;
        }
        int place = 0;
        while (place < scores.size() && !ranking.prefers(challenger, scores.get(place))) {
            place++;
        }
        List<Score> ranked = new ArrayList<>(scores);
        ranked.add(place, challenger);
        return holding(ranked.subList(0, Math.min(ranked.size(), Store.PLACES)));
    }

    ScoreTable holding(List<Score> others) {
        return new ScoreTable(id, ranking, List.copyOf(others));
    }

    int placeOf(Score game) {
        for (int place = 0; place < scores.size(); place++) {
            if (scores.get(place).id() == game.id()) {
                return place;
            }
        }
        return Store.NO_PLACE;
    }
}
