package dev.wallkick.firmware.engine.rules;

import dev.wallkick.firmware.engine.field.ActivePiece;

/** Only falling restarts the timer, and soft drop locks a piece that has landed. */
final class StepResetLock extends LockRule {
    public boolean locksAfterFall(LockTimer timer, ActivePiece piece) {
        timer.restart(piece);
        return false;
    }

    public boolean locksAfterRest(LockTimer timer, Timing timing) {
        return timer.tick() || timing.isSoftDropping();
    }

    public boolean locksOnSoftDrop() {
        return true;
    }
}
