package dev.wallkick.firmware.config;

import dev.wallkick.hal.Keyed;

/** What refreshes the panels of {@code [hub75]}. */
public enum Hub75Driver implements Keyed {
    /** The server if it is installed, and otherwise our own. */
    AUTO,
    BUILT_IN,
    /** The Flaschen-Taschen server. */
    SERVER
}
