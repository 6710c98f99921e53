package dev.wallkick.firmware.engine;

/** One attempt to turn a piece: where it started, which kicks it tried and how it ended. */
public final class Turn {
    public static final int FAILED = -1;

    private final KickTable kicks;
    private final Playfield outline;
    private final Placement from = new Placement();
    private final Placement to = new Placement();
    private boolean clockwise;
    private int kick = FAILED;
    private int spin;
    private int attempts;

    Turn(int width, KickTable kicks) {
        this.kicks = kicks;
        this.outline = new Playfield(width, new int[0]);
    }

    /** Works out a turn from any position, outside a game. */
    public static Turn of(Playfield field, KickTable kicks, Piece piece, int facing, int x, int y, boolean clockwise) {
        Placement start = new Placement();
        start.set(piece, facing, x, y);
        Turn turn = new Turn(field.width(), kicks);
        turn.attempt(field, start, clockwise);
        return turn;
    }

    boolean attempt(Playfield field, Placement start, boolean clockwise) {
        this.clockwise = clockwise;
        attempts++;
        outline.copyOutlineFrom(field);
        Piece piece = start.piece;
        from.set(piece, start.facing, start.x, start.y);
        int facing = Facing.turned(start.facing, clockwise);
        int count = kickCount();
        for (kick = 0; kick < count; kick++) {
            int x = start.x + kickX(kick);
            int y = start.y + kickY(kick);
            if (field.fits(piece, facing, x, y)) {
                to.set(piece, facing, x, y);
                spin = piece == Piece.T ? Spin.judge(field, facing, x, y, kick) : Spin.NONE;
                return true;
            }
        }
        to.set(piece, start.facing, start.x, start.y);
        kick = FAILED;
        spin = Spin.NONE;
        return false;
    }

    /** How many turns the game has tried. While it is 0 the other facts mean nothing. */
    public int attempts() {
        return attempts;
    }

    public Placement from() {
        return from;
    }

    /** Where the piece ended, which after a failure is where it started. */
    public Placement to() {
        return to;
    }

    public boolean isClockwise() {
        return clockwise;
    }

    /** The first kick that fitted, or {@link #FAILED}. All before it were blocked. */
    public int kick() {
        return kick;
    }

    /** The {@link Spin} that the piece earns if it locks without moving again. */
    public int spin() {
        return spin;
    }

    /** How many kicks this turn could choose from. */
    public int kickCount() {
        return kicks.count(from.piece, from.facing, clockwise);
    }

    public int kickX(int kick) {
        return kicks.dx(from.piece, from.facing, clockwise, kick);
    }

    public int kickY(int kick) {
        return kicks.dy(from.piece, from.facing, clockwise, kick);
    }

    /** Whether a cell was filled, or outside the field, at the time of the turn. */
    public boolean wasFilled(int x, int y) {
        return outline.isFilled(x, y);
    }
}
