package dev.wallkick.firmware.play.bot;

import dev.wallkick.firmware.engine.field.Facing;

/** The turn buttons that a cabinet has. */
public enum Turns {
    BOTH_WAYS,
    CLOCKWISE_ONLY,
    BOTH_WAYS_AND_HALF,
    CLOCKWISE_AND_HALF;

    /** Every cabinet turns clockwise. */
    public static Turns of(boolean anticlockwise, boolean half) {
        if (half) {
            return anticlockwise ? BOTH_WAYS_AND_HALF : CLOCKWISE_AND_HALF;
        }
        return anticlockwise ? BOTH_WAYS : CLOCKWISE_ONLY;
    }

    /** The same with or without the half-turn button. */
    public Turns withHalf(boolean half) {
        return of(has(Facing.ANTICLOCKWISE), half);
    }

    /** Whether one press turns by that many quarters, clockwise. */
    public boolean has(int quarters) {
        return switch (quarters) {
            case Facing.HALF_TURN -> this == BOTH_WAYS_AND_HALF || this == CLOCKWISE_AND_HALF;
            case Facing.ANTICLOCKWISE -> this == BOTH_WAYS || this == BOTH_WAYS_AND_HALF;
            default -> true;
        };
    }
}
