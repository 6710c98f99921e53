package dev.wallkick.firmware.screen.internal.attract;

import dev.wallkick.firmware.internal.round.Catalogue;
import dev.wallkick.firmware.internal.round.Selection;
import dev.wallkick.firmware.store.Store;
import dev.wallkick.firmware.store.TableId;
import java.util.List;

/** Whose replay and top ten a round of the show has: the default game's, and in between each other game's in turn. */
public final class AttractRotation {

    private final Catalogue catalogue;
    private final Store store;
    private Selection featured;
    private boolean defaultIsDue = true;
    private int nextOther;

    public AttractRotation(Catalogue catalogue, Store store) {
        this.catalogue = catalogue;
        this.store = store;
        featured = catalogue.rankedDefault();
    }

    public Selection featured() {
        return featured;
    }

    public TableId table() {
        return catalogue.table(featured);
    }

    /** Moves on to the next round's game. One with no scores is passed over. */
    public void turn() {
        Selection usual = catalogue.rankedDefault();
        featured = defaultIsDue && hasScores(usual) ? usual : nextOtherOr(usual);
        defaultIsDue = !catalogue.isRankedDefault(featured);
        // The store reads it in the background, in good time for its turn.
        store.bestReplay(table());
    }

    private Selection nextOtherOr(Selection usual) {
        List<Selection> games = catalogue.games();
        for (int tried = 0; tried < games.size(); tried++) {
            Selection other = games.get(nextOther);
            nextOther = (nextOther + 1) % games.size();
            if (hasScores(other) && !catalogue.isRankedDefault(other)) {
                return other;
            }
        }
        return usual;
    }

    private boolean hasScores(Selection game) {
        return !store.scores(catalogue.table(game)).isEmpty();
    }
}
