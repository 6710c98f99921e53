package dev.wallkick.hal.mock;

import dev.wallkick.hal.Watchdog;

/** Counts the feeds that a supervisor would hear. */
public final class RecordingWatchdog implements Watchdog {

    private int feeds;

    public synchronized int feeds() {
        return feeds;
    }

    @Override
    public void ready() {}

    @Override
    public synchronized void feed() {
        feeds++;
    }
}
