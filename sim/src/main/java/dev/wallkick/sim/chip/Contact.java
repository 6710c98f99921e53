package dev.wallkick.sim.chip;

import dev.wallkick.hal.Clock;
import java.util.SplittableRandom;
import java.util.concurrent.TimeUnit;

/**
 * A switch with metal contacts, which chatter after they meet and after they part. It moves no faster than a real one:
 * a key that goes down and up in no time still makes a whole closure. Any thread may work it.
 */
public final class Contact {
    /** Microswitches bounce for one to six milliseconds. */
    private static final long MAX_BOUNCE_NANOS = TimeUnit.MILLISECONDS.toNanos(6);

    private enum Phase {
        BOUNCING,
        RESTING,
        READY
    }

    private final Clock clock;
    private final SplittableRandom random;
    private final long leastClosedNanos;
    private final long leastOpenNanos;
    private boolean bouncing;
    private boolean stuck;
    private boolean pushed;
    private int movesToMake;
    private boolean closed;
    private Phase phase = Phase.READY;
    private long phaseEnd;

    /** The two times say how long it stays each way, once it has stopped bouncing, before it can move again. */
    public Contact(Clock clock, long seed, int leastClosedMillis, int leastOpenMillis) {
        this.clock = clock;
        this.random = new SplittableRandom(seed);
        this.leastClosedNanos = TimeUnit.MILLISECONDS.toNanos(leastClosedMillis);
        this.leastOpenNanos = TimeUnit.MILLISECONDS.toNanos(leastOpenMillis);
    }

    public synchronized void push(boolean down) {
        if (down != pushed) {
            pushed = down;
            movesToMake++;
        }
    }

    public synchronized void setBouncing(boolean bounces) {
        bouncing = bounces;
    }

    /** A stuck contact conducts whatever is done to its button. */
    public synchronized void setStuck(boolean sticks) {
        stuck = sticks;
    }

    /** Takes one sample. The contact's time runs from sample to sample, so no closure can fall between two. */
    public synchronized boolean conducts() {
        long now = clock.nanos();
        if (phase == Phase.READY && movesToMake > 0) {
            movesToMake--;
            closed = !closed;
            enter(Phase.BOUNCING, now + (bouncing ? random.nextLong(MAX_BOUNCE_NANOS) : 0));
        } else if (phase == Phase.BOUNCING && now < phaseEnd) {
            return stuck || random.nextBoolean();
        }
        if (phase == Phase.BOUNCING && now >= phaseEnd) {
            enter(Phase.RESTING, now + (closed ? leastClosedNanos : leastOpenNanos));
        }
        if (phase == Phase.RESTING && now >= phaseEnd) {
            phase = Phase.READY;
        }
        return stuck || closed;
    }

    private void enter(Phase next, long end) {
        phase = next;
        phaseEnd = end;
    }
}
