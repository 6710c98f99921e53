package dev.wallkick.hal.display;

/** How a type of panel orders its LEDs, and so which settings say where each one is. */
public enum Topology {
    /** One after another along a wire, as {@link DisplaySettings#wiring} says. */
    STRIP,
    /** In a chain of squares of 8x8, as {@link DisplaySettings#modules} says. */
    MODULES,
    /** Row by row. Whatever receives the picture places it, so there is no path to describe. */
    SCANNED
}
