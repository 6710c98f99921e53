package dev.wallkick.hal.input;

import java.util.List;

/** Where each BCM number is on the 40-pin header, which is how a maker finds it. */
public final class HeaderPins {
    public static final int MAX_BCM = 27;

    /** The pins that can drive a buzzer. */
    public static final List<Integer> PWM = List.of(12, 13, 18, 19);

    /** The pins of the HAT EEPROM, I2C and the UART, which work as inputs but are never proposed. */
    public static final List<Integer> SYSTEM = List.of(0, 1, 2, 3, 14, 15);

    private static final int[] POSITION_BY_BCM = {
        27, 28, 3, 5, 7, 29, 31, 26, 24, 21, 19, 23, 32, 33, 8, 10, 36, 11, 12, 35, 38, 40, 15, 16, 18, 22, 37, 13
    };

    private HeaderPins() {}

    /** The header position of a BCM number from 0 to {@link #MAX_BCM}. */
    public static int of(int bcm) {
        return POSITION_BY_BCM[bcm];
    }

    /** Both numbers, as in {@code GPIO 21 (header pin 40)}. */
    public static String describe(int bcm) {
        return "GPIO " + bcm + " (header pin " + of(bcm) + ")";
    }
}
