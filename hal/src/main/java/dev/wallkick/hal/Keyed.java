package dev.wallkick.hal;

import java.util.Locale;

/** An enum whose constants are values in the config. */
public interface Keyed {
    String name();

    /** The name that people type, such as {@code top-left} or {@code ws2812}. */
    default String key() {
        return name().toLowerCase(Locale.ROOT).replace('_', '-');
    }
}
