package dev.wallkick.firmware.engine.rules;

/** There is no timer: the first fall that is blocked locks the piece. */
final class BlockedFallLock extends LockRule {
    public boolean locksAfterRest(LockTimer timer, Timing timing) {
        return timing.tick() > 0;
    }

    public boolean letsPiecesOverlap() {
        return true;
    }
}
