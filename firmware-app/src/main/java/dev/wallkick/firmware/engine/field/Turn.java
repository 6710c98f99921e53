package dev.wallkick.firmware.engine.field;

/** One attempt to turn a piece: where it started, which kicks it tried and how it ended. */
public final class Turn {
    public static final int FAILED = -1;

    private static final int BOX_WITH_A_CENTRE = 3;

    private final KickTable kicks;
    private final Playfield outline;
    private final Placement from = new Placement();
    private final Placement to = new Placement();
    private int quarters;
    private boolean refusedByCentre;
    private int kick = FAILED;
    private int spin;
    private int attempts;

    public Turn(int width, KickTable kicks) {
        this.kicks = kicks;
        this.outline = new Playfield(width, new int[0]);
    }

    /** Works out a turn by 1, 2 or 3 quarters, clockwise, from any position outside a game. */
    public static Turn of(Playfield field, KickTable kicks, Piece piece, int facing, int x, int y, int quarters) {
        Placement start = new Placement();
        start.set(piece, facing, x, y);
        Turn turn = new Turn(field.width(), kicks);
        turn.attempt(field, start, Limits.within(quarters, Facing.CLOCKWISE, Facing.ANTICLOCKWISE, "quarters"));
        return turn;
    }

    public boolean attempt(Playfield field, Placement start, int quarters) {
        this.quarters = quarters;
        attempts++;
        outline.copyOutlineFrom(field);
        from.set(start);
        Piece piece = start.piece;
        int facing = Facing.turned(start.facing, quarters);
        int[] offsets = kicks.offsets(piece, start.facing, quarters);
        refusedByCentre = kicks.hasCentreColumnRule() && offsets.length > 0 && isFirstBlockedInCentre(facing);
        for (kick = 0; 2 * kick < offsets.length && !refusedByCentre; kick++) {
            int x = start.x + offsets[2 * kick];
            int y = start.y + offsets[2 * kick + 1];
            if (field.fits(piece, facing, x, y)) {
                to.set(piece, facing, x, y);
                // Only the modern T spins.
                spin = piece == Piece.T
                        ? Spin.judge(field, facing, x, y, kicks.upgradesSpin(start.facing, quarters, kick))
                        : Spin.NONE;
                return true;
            }
        }
        to.set(start);
        kick = FAILED;
        spin = Spin.NONE;
        return false;
    }

    /** Reads the unkicked picture like a page: top row first, left to right. */
    private boolean isFirstBlockedInCentre(int facing) {
        int shape = from.piece.boxSize() == BOX_WITH_A_CENTRE ? from.piece.shape(facing) : 0;
        for (int y = BOX_WITH_A_CENTRE - 1; y >= 0; y--) {
            for (int x = 0; x < BOX_WITH_A_CENTRE; x++) {
                if ((shape >> (y * Piece.CELLS + x) & 1) != 0 && outline.isFilled(from.x + x, from.y + y)) {
                    return x == 1;
                }
            }
        }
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

    /** How far it turned, or would have: 1, 2 or 3 quarters clockwise. */
    public int quarters() {
        return quarters;
    }

    /** Whether it failed with no kick tried, by {@link KickTable#hasCentreColumnRule}. */
    public boolean isRefusedByCentreColumn() {
        return refusedByCentre;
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
        return kicks.count(from.piece, from.facing, quarters);
    }

    public int kickX(int kick) {
        return kicks.dx(from.piece, from.facing, quarters, kick);
    }

    public int kickY(int kick) {
        return kicks.dy(from.piece, from.facing, quarters, kick);
    }

    /** Whether a cell was filled, or outside the field, at the time of the turn. */
    public boolean wasFilled(int x, int y) {
        return outline.isFilled(x, y);
    }

    public void copyFrom(Turn other) {
        outline.copyOutlineFrom(other.outline);
        from.set(other.from);
        to.set(other.to);
        quarters = other.quarters;
        refusedByCentre = other.refusedByCentre;
        kick = other.kick;
        spin = other.spin;
        attempts = other.attempts;
    }
}
