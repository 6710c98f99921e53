package dev.wallkick.hal.display;

/**
 * What a type of panel draws. The figures are typical ones on the high side, so that the budget errs towards safety.
 *
 * @param channelMicroamps one colour of one LED at full duty
 */
record Power(int idleMicroampsPerLed, int channelMicroamps) {
    static final Power STRIP = new Power(1000, 20_000);

    /** A chip of 64 LEDs idles at 8 mA, and gives an LED 40 mA for one row in eight. */
    static final Power MODULE = new Power(125, 5_000);

    /** About 4 A for a white 64x64 panel. */
    static final Power HUB75 = new Power(0, 330);

    private static final int DEFAULT_HEADROOM_MILLIAMPS = 1000;

    int idleMilliamps(int leds) {
        return (int) ((long) leds * idleMicroampsPerLed / 1000);
    }

    static int budgetMilliamps(DisplaySettings settings, int leds) {
        if (settings.light().maxMilliamps() != Light.DEFAULT_BUDGET) {
            return settings.light().maxMilliamps();
        }
        DisplayType type = settings.type();
        return type.isNetwork() ? Light.NO_BUDGET : type.power.idleMilliamps(leds) + DEFAULT_HEADROOM_MILLIAMPS;
    }

    /** What the budget leaves for light, or {@link Long#MAX_VALUE} if there is no budget. */
    static long spareMicroamps(DisplaySettings settings, int leds) {
        int budget = budgetMilliamps(settings, leds);
        return budget == Light.NO_BUDGET
                ? Long.MAX_VALUE
                : 1000L * (budget - settings.type().power.idleMilliamps(leds));
    }
}
