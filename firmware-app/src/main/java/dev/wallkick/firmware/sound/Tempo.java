package dev.wallkick.firmware.sound;

import dev.wallkick.firmware.engine.Game;
import dev.wallkick.firmware.engine.Match;

/** How fast the tune goes: a little faster with each level, and much faster in danger. */
final class Tempo {
    private static final int PERCENT_PER_LEVEL = 2;
    private static final int FASTEST_LEVEL = 19;
    private static final int DANGER_PERCENT = 20;

    /** The rows left free when the walls turn red. Danger lasts until there are two more, so that it cannot flicker. */
    private static final int DANGER_ROWS = 4;

    private int level = 1;
    private boolean inDanger;

    void reset() {
        level = 1;
        inDanger = false;
    }

    /** Of two players, the one who is further on sets the pace. */
    void followLevel(int reached) {
        level = Math.max(level, Math.min(reached, FASTEST_LEVEL));
    }

    void followDanger(Match match, int players) {
        int fewestFreeRows = Integer.MAX_VALUE;
        for (int player = 0; player < players; player++) {
            Game game = match.game(player);
            int freeRows = game.rules().height() - game.field().stackHeight();
            fewestFreeRows = game.isToppedOut() ? fewestFreeRows : Math.min(fewestFreeRows, freeRows);
        }
        inDanger = fewestFreeRows <= DANGER_ROWS + (inDanger ? 2 : 0);
    }

    boolean isInDanger() {
        return inDanger;
    }

    int percent() {
        return 100 + PERCENT_PER_LEVEL * (level - 1) + (inDanger ? DANGER_PERCENT : 0);
    }
}
