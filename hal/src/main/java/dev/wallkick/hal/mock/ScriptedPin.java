package dev.wallkick.hal.mock;

import dev.wallkick.hal.Clock;
import dev.wallkick.hal.Pin;
import java.util.PriorityQueue;
import java.util.concurrent.TimeUnit;

/** A pin with a switch on it, worked now or at set times. Closing the switch draws the pin against its pull. */
public final class ScriptedPin implements Pin {
    private record Change(long nanos, boolean closed) implements Comparable<Change> {
        @Override
        public int compareTo(Change other) {
            return Long.compare(nanos, other.nanos);
        }
    }

    private final Clock clock;
    private final PriorityQueue<Change> script = new PriorityQueue<>();
    private boolean pulledUp = true;
    private boolean closed;

    ScriptedPin(Clock clock) {
        this.clock = clock;
    }

    public void press() {
        closed = true;
    }

    public void release() {
        closed = false;
    }

    /** Sets the level itself, given the pull that the firmware has asked for. */
    public void setHigh(boolean high) {
        closed = high != pulledUp;
    }

    /** Closes the switch when the clock reads this many milliseconds. */
    public ScriptedPin pressAt(long millis) {
        script.add(new Change(TimeUnit.MILLISECONDS.toNanos(millis), true));
        return this;
    }

    /** Opens the switch when the clock reads this many milliseconds. */
    public ScriptedPin releaseAt(long millis) {
        script.add(new Change(TimeUnit.MILLISECONDS.toNanos(millis), false));
        return this;
    }

    void pull(boolean up) {
        pulledUp = up;
    }

    @Override
    public boolean isHigh() {
        while (!script.isEmpty() && script.element().nanos() <= clock.nanos()) {
            closed = script.remove().closed();
        }
        return closed != pulledUp;
    }
}
