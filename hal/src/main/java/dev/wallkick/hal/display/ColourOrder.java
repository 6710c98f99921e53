package dev.wallkick.hal.display;

import java.util.Locale;

/** The order in which an LED expects its three colours. White, where there is one, comes last. */
public enum ColourOrder {
    RGB,
    RBG,
    GRB,
    GBR,
    BRG,
    BGR;

    /** The name that people type, such as {@code grb}. */
    public String key() {
        return name().toLowerCase(Locale.ROOT);
    }
}
