package dev.wallkick.firmware.engine.rules;

import dev.wallkick.firmware.engine.field.ActivePiece;

/** Only falling restarts the timer, and soft drop locks a piece that has landed. */
final class StepResetLock extends LockRule {
    public boolean locksAfterFall(LockTimer timer, ActivePiece piece) {
        timer.restart(piece);
        return false;
    }

    public boolean locksAfterRest(LockTimer timer, Timing timing) {
        timer.tick();
        return timer.isOutOfTime() || timing.isSoftDropping();
    }

    public boolean locksOnSoftDrop() {
        return true;
    }
}
