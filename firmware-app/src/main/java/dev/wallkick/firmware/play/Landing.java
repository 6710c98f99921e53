package dev.wallkick.firmware.play;

import dev.wallkick.firmware.engine.field.Spin;

/**
 * A placement, and how the piece must get there.
 *
 * @param spin the {@link Spin} that it must earn; {@link Spin#NONE} demands nothing
 * @param kicked whether its last turn must be kicked
 */
public record Landing(PlacedPiece placed, int spin, boolean kicked) {
    /** Knows where a cabinet's buttons can bring a new piece. */
    @FunctionalInterface
    public interface Reach {
        /** The terrain's rows run from the floor up, with bit x set for a filled cell. */
        boolean reaches(int[] terrain, Landing landing);
    }

    public Landing(PlacedPiece placed) {
        this(placed, Spin.NONE, false);
    }
}
