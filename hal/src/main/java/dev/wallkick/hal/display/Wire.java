package dev.wallkick.hal.display;

import java.util.function.IntUnaryOperator;
import java.util.function.ToIntBiFunction;

/**
 * What a type of panel asks of its link.
 *
 * @param leastBuffer the bytes that must go in one SPI transfer, given the settings and the number of LEDs
 */
record Wire(
        int usualHertz,
        int slowestHertz,
        int fastestHertz,
        int usualPort,
        String receiver,
        String advice,
        ToIntBiFunction<DisplaySettings, Integer> leastBuffer) {
    /** Outside these clocks, pulses of whole SPI bits leave the LEDs' timing windows. */
    static Wire pulses(int fastestHertz) {
        return new Wire(3_200_000, 3_000_000, fastestHertz, 0, "", "", Ws2812Display::frameBytes);
    }

    static Wire clocked(int usualHertz, int fastestHertz, IntUnaryOperator bufferForLeds) {
        return new Wire(usualHertz, 0, fastestHertz, 0, "", "", (settings, leds) -> bufferForLeds.applyAsInt(leds));
    }

    static Wire udp(int usualPort, String receiver, String advice) {
        return new Wire(0, 0, 0, usualPort, receiver, advice, (settings, leds) -> 0);
    }
}
