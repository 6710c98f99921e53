package dev.wallkick.hal.display;

/** What panels draw. The figures are typical ones on the high side, so that the budget errs towards safety. */
final class Power {
    private static final int DEFAULT_HEADROOM_MILLIAMPS = 1000;
    private static final int STRIP_IDLE_MILLIAMPS_PER_LED = 1;
    private static final int MAX7219_IDLE_MILLIAMPS_PER_CHIP = 8;
    private static final int STRIP_CHANNEL_MICROAMPS = 20_000;

    /** 40 mA, for one row in eight. */
    private static final int MAX7219_LED_MICROAMPS = 5_000;

    /** About 4 A for a white 64x64 panel. */
    private static final int HUB75_CHANNEL_MICROAMPS = 330;

    private Power() {}

    /** One colour of one LED at full duty. */
    static int channelMicroamps(DisplayType type) {
        return switch (type) {
            case MAX7219 -> MAX7219_LED_MICROAMPS;
            case HUB75 -> HUB75_CHANNEL_MICROAMPS;
            case WS2812, SK6812, APA102, DDP -> STRIP_CHANNEL_MICROAMPS;
        };
    }

    static int idleMilliamps(DisplayType type, int leds) {
        return switch (type) {
            case MAX7219 -> leds / (LedMap.MODULE_SIDE * LedMap.MODULE_SIDE) * MAX7219_IDLE_MILLIAMPS_PER_CHIP;
            case HUB75 -> 0;
            case WS2812, SK6812, APA102, DDP -> leds * STRIP_IDLE_MILLIAMPS_PER_LED;
        };
    }

    static int budgetMilliamps(DisplaySettings settings, int leds) {
        if (settings.light().maxMilliamps() != Light.DEFAULT_BUDGET) {
            return settings.light().maxMilliamps();
        }
        DisplayType type = settings.type();
        return type.isNetwork() ? Light.NO_BUDGET : idleMilliamps(type, leds) + DEFAULT_HEADROOM_MILLIAMPS;
    }

    /** What the budget leaves for light, or {@link Long#MAX_VALUE} if there is no budget. */
    static long spareMicroamps(DisplaySettings settings, int leds) {
        int budget = budgetMilliamps(settings, leds);
        return budget == Light.NO_BUDGET ? Long.MAX_VALUE : 1000L * (budget - idleMilliamps(settings.type(), leds));
    }
}
