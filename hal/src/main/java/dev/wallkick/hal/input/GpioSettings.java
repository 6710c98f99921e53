package dev.wallkick.hal.input;

import dev.wallkick.hal.Button;
import java.util.Collections;
import java.util.EnumMap;
import java.util.Map;

/**
 * One player's switches on the GPIO header.
 *
 * @param player 0 or 1
 * @param pins the BCM number of each button that is wired
 * @param activeHigh whether a switch joins its pin to 3.3 V, against a pull-down, rather than to ground
 * @param debounceMillis how long a switch must stay open before it counts as released
 */
public record GpioSettings(int player, Map<Button, Integer> pins, boolean activeHigh, int debounceMillis) {
    public static final int DEFAULT_DEBOUNCE_MILLIS = 8;
    public static final int MIN_DEBOUNCE_MILLIS = 1;
    public static final int MAX_DEBOUNCE_MILLIS = 50;

    /** Clear of SPI0, I2C, 1-Wire, the UART, PWM and I2S. */
    public static final Map<Button, Integer> DEFAULT_PINS = inButtonOrder(Map.of(
            Button.LEFT, 5,
            Button.RIGHT, 6,
            Button.SOFT_DROP, 16,
            Button.HARD_DROP, 26,
            Button.ROTATE_CW, 17,
            Button.ROTATE_CCW, 27,
            Button.HOLD, 22,
            Button.START, 23,
            Button.COIN, 24,
            Button.SERVICE, 25));

    public GpioSettings {
        pins = inButtonOrder(pins);
    }

    /** Switches to ground, with the default debounce time. */
    public static GpioSettings of(int player, Map<Button, Integer> pins) {
        return new GpioSettings(player, pins, false, DEFAULT_DEBOUNCE_MILLIS);
    }

    private static Map<Button, Integer> inButtonOrder(Map<Button, Integer> pins) {
        Map<Button, Integer> ordered = new EnumMap<>(Button.class);
        ordered.putAll(pins);
        return Collections.unmodifiableMap(ordered);
    }
}
