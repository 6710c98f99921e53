package dev.wallkick.firmware.engine.rules;

import dev.wallkick.firmware.engine.field.Piece;
import dev.wallkick.firmware.engine.field.RotationSystem;
import dev.wallkick.firmware.engine.field.SeededRandom;

/** The arcade master's game: made to be played at 20 rows a frame. */
final class ArcadeRuleset extends Ruleset {
    static final Handling HANDLING = new Handling(15, 1, 1, 30, 30, 41).withInitialActions(true);

    private static final int HIGHEST_START_LEVEL = ArcadeScoring.LAST_LEVEL - 1;
    private static final int FIRST_LEVEL_WITHOUT_GHOST = 100;

    private static final int HISTORY = 4;
    private static final int DRAWS = 4;

    /** None of these leaves a gap on an empty floor, whatever follows it. */
    private static final Piece[] OPENERS = {Piece.I, Piece.J, Piece.L, Piece.T};

    ArcadeRuleset() {
        super("arcade-1", 0, HIGHEST_START_LEVEL, RotationSystem.ARCADE);
    }

    public Timing newTiming(Handling handling, Controls controls, int spawnDrop) {
        return new ArcadeTiming(handling, controls);
    }

    public Scoring newScoring(int startLevel, boolean levelsUp) {
        return new ArcadeScoring(startLevel);
    }

    public boolean hasGhostAt(int level) {
        return level < FIRST_LEVEL_WITHOUT_GHOST;
    }

    /** Draws up to four times for a piece that is none of the last four. */
    public void deal(int[] pieces, int start, SeededRandom random) {
        for (int slot = start; slot < start + Piece.COUNT; slot++) {
            pieces[slot] = slot == 0 ? OPENERS[random.roll(OPENERS.length)].index() : draw(pieces, slot, random);
        }
    }

    private static int draw(int[] pieces, int slot, SeededRandom random) {
        int piece = random.roll(Piece.COUNT);
        for (int draws = 1; draws < DRAWS && isRecent(piece, pieces, slot); draws++) {
            piece = random.roll(Piece.COUNT);
        }
        return piece;
    }

    /** A game starts as if four Zs had been dealt. */
    private static boolean isRecent(int piece, int[] pieces, int slot) {
        for (int earlier = slot - HISTORY; earlier < slot; earlier++) {
            if (piece == (earlier < 0 ? Piece.Z.index() : pieces[earlier])) {
                return true;
            }
        }
        return false;
    }
}
