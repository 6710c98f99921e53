package dev.wallkick.hal.display;

import dev.wallkick.hal.Clock;
import dev.wallkick.hal.Display;
import dev.wallkick.hal.HardwareException;
import dev.wallkick.hal.Link;
import java.util.Locale;

/** The kinds of panel, named as in the config's {@code display.type}, each with all that sets it apart. */
@SuppressWarnings("ImmutableEnumChecker") // The functions hold no state.
public enum DisplayType {
    WS2812(Ws2812Display::new, Wire.pulses(4_000_000), ColourOrder.GRB, Power.STRIP),
    /** The RGBW kind. An RGB SK6812 is driven as a WS2812. */
    SK6812(Ws2812Display::new, Wire.pulses(4_000_000), ColourOrder.GRB, Power.STRIP),
    APA102(Apa102Display::new, Wire.clocked(8_000_000, Integer.MAX_VALUE, leds -> 4), ColourOrder.BGR, Power.STRIP),
    MAX7219(
            Max7219Display::new,
            Wire.clocked(1_000_000, 10_000_000, Max7219Display::transferBytes),
            ColourOrder.RGB,
            Power.MODULE),
    /** A HUB75 panel behind a Flaschen-Taschen server. */
    HUB75(Hub75Display::new, Wire.udp(1337), ColourOrder.RGB, Power.HUB75),
    /** Any LEDs behind WLED. */
    DDP(DdpDisplay::new, Wire.udp(4048), ColourOrder.RGB, Power.STRIP),
    /** The WS2812B-V5, whose datasheet asks for a longer rest after a 1. */
    WS2812B_V5(Ws2812Display::new, Wire.pulses(3_400_000), ColourOrder.GRB, Power.STRIP),
    WS2801(Ws2801Display::new, Wire.clocked(1_000_000, 25_000_000, leds -> 3 * leds), ColourOrder.RGB, Power.STRIP);

    interface Driver {
        Display open(DisplaySettings settings, Link link, Clock clock) throws HardwareException;
    }

    final Driver driver;
    final Wire wire;
    final ColourOrder usualOrder;
    final Power power;

    DisplayType(Driver driver, Wire wire, ColourOrder usualOrder, Power power) {
        this.driver = driver;
        this.wire = wire;
        this.usualOrder = usualOrder;
        this.power = power;
    }

    /** The name that people type, such as {@code ws2812}. */
    public String key() {
        return name().toLowerCase(Locale.ROOT).replace('_', '-');
    }

    /** Whether it is reached by host and port, rather than over SPI. */
    public boolean isNetwork() {
        return wire.usualPort() != 0;
    }

    /** Whether its LEDs time the pulses on one data line, and so need a steady SPI clock. */
    public boolean isOneWire() {
        return wire.slowestHertz() != 0;
    }

    /** Whether its LEDs are only on or off. Any pixel that is not black is on. */
    public boolean isMono() {
        return this == MAX7219;
    }

    /** Whether its LEDs hang on one wire, so that {@link Wiring} applies. */
    public boolean isStrip() {
        return this != MAX7219 && this != HUB75;
    }

    /** Whether it lacks a chip select, and so takes every byte on its SPI bus as its own. */
    public boolean needsWholeBus() {
        return isStrip() && !isNetwork();
    }
}
