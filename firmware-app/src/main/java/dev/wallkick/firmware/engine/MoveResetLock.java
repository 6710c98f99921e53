package dev.wallkick.firmware.engine;

/** Shifts and turns restart the timer, fifteen times for each new lowest row. */
final class MoveResetLock extends LockRule {
    int moves() {
        return LockTimer.MOVES;
    }

    boolean locksAfterMove(LockTimer timer, ActivePiece piece) {
        timer.moved(piece);
        return piece.isResting() && timer.isOutOfMoves();
    }

    boolean locksAfterFall(LockTimer timer, ActivePiece piece) {
        timer.follow(piece);
        return piece.isResting() && timer.isOutOfMoves();
    }

    boolean locksAfterRest(LockTimer timer, Timing timing) {
        timer.tick();
        return timer.isOutOfTime();
    }
}
