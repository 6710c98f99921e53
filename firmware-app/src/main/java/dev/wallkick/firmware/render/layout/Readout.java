package dev.wallkick.firmware.render.layout;

import dev.wallkick.firmware.render.canvas.Box;

/**
 * The place of one figure, such as the score.
 *
 * @param isRow whether the label shares the value's box, at its left
 */
public record Readout(Box label, Box value, boolean isRow) {
    static final Readout NONE = bare(Box.NONE);

    public static Readout bare(Box value) {
        return new Readout(Box.NONE, value, false);
    }

    static Readout row(Box both) {
        return new Readout(Box.NONE, both, true);
    }

    /** A label of that height at the top of a box, and the value in the rest of it. */
    static Readout stacked(Box both, int labelHeight, int gap) {
        return new Readout(
                both.rows(0, labelHeight), both.rows(labelHeight + gap, both.height() - labelHeight - gap), false);
    }

    public boolean exists() {
        return value.exists();
    }
}
