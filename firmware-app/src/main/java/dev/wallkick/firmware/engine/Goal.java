package dev.wallkick.firmware.engine;

/** What one lock of a drill must achieve. */
public final class Goal {
    /** For {@code lines}: one line or more. For {@code spin}: with or without one. */
    public static final int ANY = -1;

    private final int lines;
    private final int spin;
    private final boolean needsPerfectClear;
    private final boolean needsKick;

    /**
     * Describes the lock.
     *
     * @param lines from 0 to 4, or {@link #ANY}
     * @param spin a {@link Spin}, or {@link #ANY}
     * @param needsKick whether the piece's last turn must have been kicked
     */
    public Goal(int lines, int spin, boolean needsPerfectClear, boolean needsKick) {
        this.lines = Limits.within(lines, ANY, Piece.CELLS, "a goal's lines");
        this.spin = Limits.within(spin, ANY, Spin.FULL, "a goal's spin");
        this.needsPerfectClear = needsPerfectClear;
        this.needsKick = needsKick;
    }

    public int lines() {
        return lines;
    }

    public int spin() {
        return spin;
    }

    public boolean needsPerfectClear() {
        return needsPerfectClear;
    }

    public boolean needsKick() {
        return needsKick;
    }

    public boolean isMetBy(int linesCleared, int spinMade, boolean perfectClear, boolean kicked) {
        return (lines == ANY ? linesCleared > 0 : linesCleared == lines)
                && (spin == ANY || spinMade == spin)
                && (perfectClear || !needsPerfectClear)
                && (kicked || !needsKick);
    }
}
