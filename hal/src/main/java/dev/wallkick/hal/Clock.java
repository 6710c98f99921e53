package dev.wallkick.hal;

/** Monotonic time, which no change of the date affects; and the date, for labelling scores and for opening hours. */
public interface Clock {
    long NO_DATE = 0;

    /** Any thread may ask. */
    long nanos();

    /** Returns at that time, or sooner after {@link #wake}. Only the frame thread sleeps here. */
    void sleepUntil(long nanos);

    /** Ends the current sleep, or else the next one. Any thread may call it. */
    void wake();

    /** Seconds since 1970, or {@link #NO_DATE} unless the date is known to be right. It may block, so no frame asks. */
    long epochSeconds();

    /** How far local time is ahead of UTC now. It may block too. */
    int utcOffsetMinutes();
}
