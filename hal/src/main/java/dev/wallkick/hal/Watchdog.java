package dev.wallkick.hal;

/** The supervisor that restarts the firmware when it hangs. Only the watchdog thread calls this. */
public interface Watchdog {
    /** Says that start-up is over. */
    void ready();

    /** Says that frames still advance. */
    void feed();
}
