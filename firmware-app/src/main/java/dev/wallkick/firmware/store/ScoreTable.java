package dev.wallkick.firmware.store;

import java.util.ArrayList;
import java.util.List;

/** One top ten, best first. */
record ScoreTable(TableId id, Ranking ranking, List<Score> scores) {
    /** The table with a new game in its place, if it earns one. */
    ScoreTable with(Score challenger) {
        int place = 0;
        while (place < scores.size() && !ranking.prefers(challenger, scores.get(place))) {
            place++;
        }
        List<Score> ranked = new ArrayList<>(scores);
        ranked.add(place, challenger);
        return new ScoreTable(id, ranking, List.copyOf(ranked.subList(0, Math.min(ranked.size(), Store.PLACES))));
    }

    ScoreTable withName(Score game, String name) {
        List<Score> renamed = new ArrayList<>(scores.size());
        for (Score score : scores) {
            renamed.add(score.isSameGame(game) ? score.named(name) : score);
        }
        return new ScoreTable(id, ranking, List.copyOf(renamed));
    }

    int placeOf(Score game) {
        for (int place = 0; place < scores.size(); place++) {
            if (scores.get(place).isSameGame(game)) {
                return place;
            }
        }
        return Store.NO_PLACE;
    }
}
