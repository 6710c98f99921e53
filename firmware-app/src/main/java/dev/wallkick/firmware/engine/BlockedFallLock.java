package dev.wallkick.firmware.engine;

/** There is no timer: the first fall that is blocked locks the piece. */
final class BlockedFallLock extends LockRule {
    boolean locksAfterRest(LockTimer timer, Timing timing) {
        return timing.tick() > 0;
    }

    boolean letsPiecesOverlap() {
        return true;
    }
}
