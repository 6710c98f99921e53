package dev.wallkick.hal.mock;

import dev.wallkick.hal.Watchdog;

/** Counts what a supervisor would hear. */
public final class RecordingWatchdog implements Watchdog {
    private boolean ready;
    private int feeds;

    public synchronized boolean isReady() {
        return ready;
    }

    public synchronized int feeds() {
        return feeds;
    }

    @Override
    public synchronized void ready() {
        ready = true;
    }

    @Override
    public synchronized void feed() {
        feeds++;
    }
}
