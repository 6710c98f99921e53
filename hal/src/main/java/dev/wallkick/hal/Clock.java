package dev.wallkick.hal;

/** Monotonic time, which no change of the date affects. */
public interface Clock {
    /** Any thread may ask. */
    long nanos();

    /** Returns at that time, or sooner after {@link #wake}. Only the frame thread sleeps here. */
    void sleepUntil(long nanos);

    /** Ends the current sleep, or else the next one. Any thread may call it. */
    void wake();
}
