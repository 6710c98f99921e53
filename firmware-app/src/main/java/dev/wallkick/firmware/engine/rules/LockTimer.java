package dev.wallkick.firmware.engine.rules;

import dev.wallkick.firmware.engine.field.ActivePiece;

/** The time and the moves that a resting piece has left. */
public final class LockTimer {
    public static final int MOVES = 15;

    /** A piece that is kicked up before it ever lands uses no moves, and without this limit could hover for ever. */
    private static final int LIFTS = 30;

    private final int delay;
    private final int moves;
    private int framesLeft;
    private int movesLeft;
    private int liftsLeft;
    private int lowestRow;
    private boolean landed;

    public LockTimer(Handling handling, int moves) {
        this.moves = moves;
        delay = handling.lockDelay();
    }

    /** How much longer the piece may rest. The timer stands still while it is in the air. */
    public int framesLeft() {
        return framesLeft;
    }

    /** How many more shifts and turns will restart the timer. */
    public int movesLeft() {
        return movesLeft;
    }

    public void start(ActivePiece newPiece) {
        liftsLeft = LIFTS;
        restart(newPiece);
    }

    /** Counts a kick upward, and says whether the piece may go on after it. */
    public boolean allowsLift() {
        return delay == Handling.NO_LOCK_TIMER || --liftsLeft > 0;
    }

    void restart(ActivePiece piece) {
        framesLeft = delay;
        movesLeft = moves;
        lowestRow = piece.bottom();
        landed = piece.isResting();
    }

    /** Counts a shift or a turn that succeeded. */
    void moved(ActivePiece piece) {
        if (landed && movesLeft > 0 && delay != Handling.NO_LOCK_TIMER) {
            movesLeft--;
            framesLeft = delay;
        }
        follow(piece);
    }

    /** Notes where the piece has got to. Only a new lowest row gives the moves back. */
    void follow(ActivePiece piece) {
        if (piece.bottom() < lowestRow) {
            restart(piece);
        }
        landed |= piece.isResting();
    }

    /** Counts a whole tick spent resting, and says whether the time is up. */
    boolean tick() {
        if (framesLeft > 0 && delay != Handling.NO_LOCK_TIMER) {
            framesLeft--;
        }
        return framesLeft == 0;
    }

    public void copyFrom(LockTimer other) {
        // The other may have had no timer, or this one may have none.
        framesLeft = other.delay == delay ? other.framesLeft : delay;
        movesLeft = other.movesLeft;
        liftsLeft = other.liftsLeft;
        lowestRow = other.lowestRow;
        landed = other.landed;
    }
}
