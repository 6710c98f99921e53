package dev.wallkick.firmware.store;

/** Names one top ten. Games are comparable only within a mode, a profile and a field size. */
public record TableId(String mode, String profile, int columns, int rows) {
    /** A record's own {@code equals} links method handles at its first call, which would stall a frame. */
    boolean sameAs(TableId other) {
        return columns == other.columns
                && rows == other.rows
                && mode.equals(other.mode)
                && profile.equals(other.profile);
    }
}
