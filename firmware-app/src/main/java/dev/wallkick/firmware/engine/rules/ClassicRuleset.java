package dev.wallkick.firmware.engine.rules;

import dev.wallkick.firmware.engine.field.Piece;
import dev.wallkick.firmware.engine.field.RotationSystem;
import dev.wallkick.firmware.engine.field.SeededRandom;

/** The 8-bit game: no kicks, no lock delay and a slow auto-shift. */
final class ClassicRuleset extends Ruleset {
    /** Its entry delay is the shortest; {@link ClassicTiming} adds to it. A clear took 17 to 20 frames on the console. */
    static final Handling HANDLING = new Handling(16, 6, 1, 0, 10, 18);

    private static final int FACES = 8;
    private static final Piece[] ORDER = {Piece.T, Piece.J, Piece.Z, Piece.O, Piece.S, Piece.L, Piece.I};

    // What the console adds to the second draw after I, O, T, S, Z, J and L, which gives the game its slight bias.
    private static final int[] SKEW = {18, 10, 2, 11, 8, 7, 14};

    ClassicRuleset() {
        super("classic-1", 0, 99, RotationSystem.CLASSIC);
    }

    public Timing newTiming(Handling handling, Controls controls, int spawnDrop) {
        return new ClassicTiming(handling, controls);
    }

    public Scoring newScoring(int startLevel, boolean levelsUp) {
        return new ClassicScoring(startLevel);
    }

    public AutoShift newAutoShift(Handling handling) {
        return new WallChargeShift(handling);
    }

    public boolean hasGhostAt(int level) {
        return false;
    }

    /** Draws one of eight, and once more after a blank or a repeat. Nothing limits how long a piece can stay away. */
    public void deal(int[] pieces, int start, SeededRandom random) {
        for (int slot = start; slot < start + Piece.COUNT; slot++) {
            int face = random.roll(FACES);
            if (face == Piece.COUNT || (slot > 0 && ORDER[face].index() == pieces[slot - 1])) {
                face = (random.roll(FACES) + (slot > 0 ? SKEW[pieces[slot - 1]] : 0)) % Piece.COUNT;
            }
            pieces[slot] = ORDER[face].index();
        }
    }
}
