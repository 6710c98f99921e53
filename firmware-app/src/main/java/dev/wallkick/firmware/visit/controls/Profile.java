package dev.wallkick.firmware.visit.controls;

import java.util.Locale;

/** How the controls feel. Each profile has score tables of its own. */
public enum Profile {
    /** Up turns the piece, nothing drops it at once, and it is slow to shift and to lock. */
    EASY,
    /** The handling in the config. */
    NORMAL,
    /** Instant auto-shift, no delays between pieces, and a quick retry. */
    PRO;

    private final String id = name().toLowerCase(Locale.ROOT);

    /** The name that people type. */
    public String id() {
        return id;
    }
}
