package dev.wallkick.firmware.screen;

import dev.wallkick.firmware.engine.Handling;

/** How the controls feel. Each profile has score tables of its own. */
public enum Profile {
    /** Up turns the piece, nothing drops it at once, and it is slow to shift and to lock. */
    EASY("easy"),
    /** The handling in the config. */
    NORMAL("normal"),
    /** Instant auto-shift, no delays between pieces, and a quick retry. */
    PRO("pro");

    private static final Handling GENTLE = new Handling(18, 6, 10, 60, 12, 24);
    private static final int PRO_DAS = 7;

    private final String id;

    Profile(String id) {
        this.id = id;
    }

    /** The name that people type. */
    public String id() {
        return id;
    }

    /** Pro keeps the config's auto-shift delay where that is shorter than its own. */
    Handling handling(Handling normal) {
        return switch (this) {
            case EASY -> GENTLE;
            case NORMAL -> normal;
            case PRO ->
                new Handling(
                        Math.min(normal.das(), PRO_DAS),
                        0,
                        Handling.MAX_SOFT_DROP_FACTOR,
                        Handling.NORMAL.lockDelay(),
                        0,
                        0);
        };
    }
}
