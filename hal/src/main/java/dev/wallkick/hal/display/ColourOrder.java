package dev.wallkick.hal.display;

import dev.wallkick.hal.Keyed;

/** The order in which an LED expects its three colours. White, where there is one, comes last. */
public enum ColourOrder implements Keyed {
    RGB,
    RBG,
    GRB,
    GBR,
    BRG,
    BGR
}
