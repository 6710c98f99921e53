package dev.wallkick.hal.linux;

import java.util.concurrent.TimeUnit;
import org.tinylog.Logger;

/** Logs a fault that may repeat for months at most once an hour, so that it cannot wear out the card. */
final class RareWarning {
    private static final long INTERVAL_NANOS = TimeUnit.HOURS.toNanos(1);

    private long loggedAt = System.nanoTime() - INTERVAL_NANOS;

    synchronized void log(String causeAndFix) {
        long now = System.nanoTime();
        if (now - loggedAt >= INTERVAL_NANOS) {
            loggedAt = now;
            Logger.warn("{}", causeAndFix);
        }
    }
}
