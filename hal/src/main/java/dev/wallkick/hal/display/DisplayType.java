package dev.wallkick.hal.display;

import java.util.Locale;

/** The kinds of panel, named as in the config's {@code display.type}. */
public enum DisplayType {
    WS2812,
    /** The RGBW kind. An RGB SK6812 is driven as a WS2812. */
    SK6812,
    APA102,
    MAX7219,
    /** A HUB75 panel behind a Flaschen-Taschen server. */
    HUB75,
    /** Any LEDs behind WLED. */
    DDP;

    /** The name that people type, such as {@code ws2812}. */
    public String key() {
        return name().toLowerCase(Locale.ROOT);
    }

    /** Whether it is reached by host and port, rather than over SPI. */
    public boolean isNetwork() {
        return this == HUB75 || this == DDP;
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
