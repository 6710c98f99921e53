package dev.wallkick.firmware.engine.field;

/** The facts of the latest lock. Its position is the one before any rows cleared. */
public final class Lock extends Placement {
    private long clearedRows;
    int lines;
    int spin;
    private boolean kicked;
    boolean perfectClear;
    private boolean backToBack;
    private int combo = -1;
    private int points;
    private int attack;
    private int hardDropRows;
    private int softDropRows;
    private boolean softDropped;
    private int presses;

    /** Puts the piece into the field, clears the rows that it fills and notes what happened. */
    public void settle(ActivePiece active, Playfield field) {
        set(active);
        spin = active.spin();
        kicked = active.wasKicked();
        field.put(piece, facing, x, y);
        clearedRows = field.clearFullRows();
        lines = 0;
        for (long rows = clearedRows; rows != 0; rows &= rows - 1) {
            lines++;
        }
        perfectClear = field.stackHeight() == 0;
    }

    /** Notes how the player brought it there. */
    public void noteInput(int hardDropRows, int softDropRows, boolean softDropped, int presses) {
        this.hardDropRows = hardDropRows;
        this.softDropRows = softDropRows;
        this.softDropped = softDropped;
        this.presses = presses;
    }

    public void setCombo(int combo) {
        this.combo = combo;
    }

    /** Notes what the scoring gave for it. */
    public void earn(int points, int attack, boolean backToBack) {
        this.points = points;
        this.attack = attack;
        this.backToBack = backToBack;
    }

    /** The rows that it filled, as a mask with bit 0 for the floor. */
    public long clearedRows() {
        return clearedRows;
    }

    public int lines() {
        return lines;
    }

    /** A {@link Spin}. */
    public int spin() {
        return spin;
    }

    /** Whether the piece's last turn needed a kick. */
    public boolean wasKicked() {
        return kicked;
    }

    public boolean isPerfectClear() {
        return perfectClear;
    }

    /** Whether the back-to-back bonus applied. */
    public boolean isBackToBack() {
        return backToBack;
    }

    /** 0 for the first of a run of clearing locks, and -1 for a lock that cleared nothing. */
    public int combo() {
        return combo;
    }

    /** What the lock scored, apart from its drop. */
    public int points() {
        return points;
    }

    /** The rows of garbage that it earned, before any cancelled. */
    public int attack() {
        return attack;
    }

    /** How far a hard drop took it. */
    public int hardDropRows() {
        return hardDropRows;
    }

    public int softDropRows() {
        return softDropRows;
    }

    /** Whether soft drop was at work as it locked. */
    public boolean wasSoftDropped() {
        return softDropped;
    }

    /** The presses of left, right and the turns that this piece was given, blocked ones included. */
    public int presses() {
        return presses;
    }

    public boolean isSpinClear() {
        return lines > 0 && spin != Spin.NONE;
    }

    public void copyFrom(Lock other) {
        set(other);
        clearedRows = other.clearedRows;
        lines = other.lines;
        spin = other.spin;
        kicked = other.kicked;
        perfectClear = other.perfectClear;
        backToBack = other.backToBack;
        combo = other.combo;
        points = other.points;
        attack = other.attack;
        hardDropRows = other.hardDropRows;
        softDropRows = other.softDropRows;
        softDropped = other.softDropped;
        presses = other.presses;
    }
}
