package dev.wallkick.hal;

/** The values that a stick's axis reports at its two ends. It rests midway, which need not be 0. */
public record AxisRange(int min, int max) {
    public AxisRange {
        if (min >= max) {
            throw new IllegalArgumentException("An axis cannot run from " + min + " to " + max);
        }
    }
}
