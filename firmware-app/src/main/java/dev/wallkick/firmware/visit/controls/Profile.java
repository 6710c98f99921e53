package dev.wallkick.firmware.visit.controls;

/** How the controls feel. Each profile has score tables of its own. */
public enum Profile {
    /** Up turns the piece, nothing drops it at once, and it is slow to shift and to lock. */
    EASY("easy"),
    /** The handling in the config. */
    NORMAL("normal"),
    /** Instant auto-shift, no delays between pieces, and a quick retry. */
    PRO("pro");

    private final String id;

    Profile(String id) {
        this.id = id;
    }

    /** The name that people type. */
    public String id() {
        return id;
    }
}
