package dev.wallkick.firmware.engine;

/** Only falling restarts the timer, and soft drop locks a piece that has landed. */
final class StepResetLock extends LockRule {
    boolean locksAfterFall(LockTimer timer, ActivePiece piece) {
        timer.restart(piece);
        return false;
    }

    boolean locksAfterRest(LockTimer timer, Timing timing) {
        timer.tick();
        return timer.isOutOfTime() || timing.isSoftDropping();
    }

    boolean locksOnSoftDrop() {
        return true;
    }
}
