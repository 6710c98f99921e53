package dev.wallkick.firmware.engine.rules;

import dev.wallkick.firmware.engine.field.ActivePiece;

/** Shifts and turns restart the timer, fifteen times for each new lowest row. */
final class MoveResetLock extends LockRule {
    public int moves() {
        return LockTimer.MOVES;
    }

    public boolean locksAfterMove(LockTimer timer, ActivePiece piece) {
        timer.moved(piece);
        return piece.isResting() && timer.movesLeft() == 0;
    }

    public boolean locksAfterFall(LockTimer timer, ActivePiece piece) {
        timer.follow(piece);
        return piece.isResting() && timer.movesLeft() == 0;
    }

    public boolean locksAfterRest(LockTimer timer, Timing timing) {
        return timer.tick();
    }
}
