package dev.wallkick.hal.display;

/**
 * How colours become light.
 *
 * @param gamma not used for HUB75, whose server applies its own curve, or for MAX7219
 * @param brightness the percentage to start at. Drivers obey the frame's brightness, not this.
 * @param maxMilliamps the current budget, {@link #DEFAULT_BUDGET} or {@link #NO_BUDGET}
 */
public record Light(ColourOrder order, double gamma, int brightness, int maxMilliamps) {
    /** The idle current plus one amp on SPI, and no limit over the network. */
    public static final int DEFAULT_BUDGET = -1;

    public static final int NO_BUDGET = 0;
}
