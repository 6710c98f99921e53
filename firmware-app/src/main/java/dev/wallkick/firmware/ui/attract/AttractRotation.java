package dev.wallkick.firmware.ui.attract;

import dev.wallkick.firmware.store.value.TableId;
import dev.wallkick.firmware.visit.OfferedGames;
import dev.wallkick.firmware.visit.Selection;
import java.util.List;

/** Whose replay and top ten a round of the show has: the default game's, and in between each other game's in turn. */
public final class AttractRotation {

    private final OfferedGames offered;
    private Selection featured;
    private boolean defaultIsDue = true;
    private int nextOther;

    public AttractRotation(OfferedGames offered) {
        this.offered = offered;
        featured = offered.rankedDefault();
    }

    public Selection featured() {
        return featured;
    }

    public TableId table() {
        return offered.table(featured);
    }

    /** Moves on to the next round's game. One with no scores is passed over. */
    void turn() {
        Selection usual = offered.rankedDefault();
        featured = defaultIsDue && hasScores(usual) ? usual : nextOtherOr(usual);
        defaultIsDue = !offered.isRankedDefault(featured);
        // The store reads it in the background, in good time for its turn.
        offered.store.bestReplay(table());
    }

    private Selection nextOtherOr(Selection usual) {
        List<Selection> games = offered.games();
        for (int tried = 0; tried < games.size(); tried++) {
            Selection other = games.get(nextOther);
            nextOther = (nextOther + 1) % games.size();
            if (hasScores(other) && !offered.isRankedDefault(other)) {
                return other;
            }
        }
        return usual;
    }

    private boolean hasScores(Selection game) {
        return !offered.store.scores(offered.table(game)).isEmpty();
    }
}
