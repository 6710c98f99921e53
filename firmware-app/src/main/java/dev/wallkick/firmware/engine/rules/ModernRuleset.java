package dev.wallkick.firmware.engine.rules;

import dev.wallkick.firmware.engine.field.Piece;
import dev.wallkick.firmware.engine.field.RotationSystem;
import dev.wallkick.firmware.engine.field.SeededRandom;

/** Bags, kicks, hold and hard drop, with points for spins. */
final class ModernRuleset extends Ruleset {

    /** As in release 1, where a turn that was pressed together with hold went into hold with the old piece. */
    static final Ruleset FIRST = new ModernRuleset(1);

    /** As in release 2, where garbage could rise as soon as it arrived, and an instant slide jumped holes. */
    static final Ruleset SECOND = new ModernRuleset(2);

    static final Ruleset CURRENT = new ModernRuleset(3);

    private static final int GARBAGE_WAIT = 20;

    private final int edition;

    private ModernRuleset(int edition) {
        super("modern-".concat(Integer.toString(edition)), 1, Rules.MAX_START_LEVEL, RotationSystem.MODERN);
        this.edition = edition;
    }

    public Timing newTiming(Handling handling, Controls controls, int spawnDrop) {
        return new ModernTiming(handling, controls, spawnDrop);
    }

    public Scoring newScoring(int startLevel, boolean levelsUp) {
        return new ModernScoring(startLevel, levelsUp);
    }

    public int keeping() {
        return edition == 1 ? KeptPresses.IN_ORDER : KeptPresses.HOLD_BEFORE_TURNS;
    }

    public int garbageWait() {
        return edition < 3 ? 0 : GARBAGE_WAIT;
    }

    public boolean fallsWhileSliding() {
        return edition >= 3;
    }

    /** Shuffles a bag of all seven. */
    public void deal(int[] pieces, int start, SeededRandom random) {
        for (int placed = 0; placed < Piece.COUNT; placed++) {
            int slot = start + random.roll(placed + 1);
            pieces[start + placed] = pieces[slot];
            pieces[slot] = placed;
        }
    }

    public boolean dealsBags() {
        return true;
    }
}
