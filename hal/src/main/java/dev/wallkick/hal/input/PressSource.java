package dev.wallkick.hal.input;

import java.util.function.BiConsumer;

/**
 * Something that players press. A source is made with the cabinet's {@link Switchboard}, takes a line from it
 * for each of its switches, and sets those lines from whichever threads it likes. It debounces them, and opens them when
 * their device goes. The board does the rest: it joins the sources that share a seat, keeps the order, ignores a line
 * that sticks or floods, and wakes the frame thread.
 *
 * <p>A source that must be sampled works in {@link #poll}. One that blocks works in {@link #start} and {@link #step}.
 * One that is pushed to needs none of the three.
 */
interface PressSource {
    long NO_POLL = Long.MAX_VALUE;

    /** Whether it stands for a device that the config names, and that cannot be read now. Frames ask, so it never blocks. */
    default boolean isUnplugged() {
        return false;
    }

    /**
     * Samples its switches on the thread that all sources share, and so neither blocks nor allocates.
     *
     * @return the nanoseconds within which to call again, or {@link #NO_POLL}
     */
    default long poll(long now) {
        return NO_POLL;
    }

    /** If no poll is needed until a switch moves, sleeps until then, or for that long, and returns true. */
    default boolean awaitChange(int millis) {
        return false;
    }

    /** Hands over, with a name, each job that needs a daemon thread of its own. It is called at most once. */
    default void start(BiConsumer<String, Runnable> threads) {}

    /** Does what those jobs would have done by now, without blocking. It is called only if {@link #start} is not. */
    default void step() {}

    /** Tells its jobs to end, and does not wait for them. Any thread may call it, and more than once. */
    default void close() {}
}
