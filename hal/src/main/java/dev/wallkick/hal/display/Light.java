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

    private static final double USUAL_GAMMA = 2.2;
    private static final int USUAL_BRIGHTNESS = 50;

    static Light defaultFor(DisplayType type) {
        ColourOrder order = switch (type) {
            case WS2812, SK6812 -> ColourOrder.GRB;
            case APA102 -> ColourOrder.BGR;
            case MAX7219, HUB75, DDP -> ColourOrder.RGB;
        };
        return new Light(order, USUAL_GAMMA, USUAL_BRIGHTNESS, DEFAULT_BUDGET);
    }
}
