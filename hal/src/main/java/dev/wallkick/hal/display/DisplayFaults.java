package dev.wallkick.hal.display;

import java.io.IOException;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.tinylog.Logger;

/** Remembers a display's failures, and logs them ever more rarely, so that a dead panel cannot wear out the card. */
final class DisplayFaults {
    /** A host that is away fails only some UDP sends, so one success is not yet a recovery. */
    private static final long RECOVERY_NANOS = 2_000_000_000L;

    private static final long FIRST_QUIET_NANOS = 10_000_000_000L;
    private static final long LONGEST_QUIET_NANOS = 3_600_000_000_000L;

    private final String name;
    private final Consumer<String> log;
    private volatile @Nullable String current;
    private int failures;
    private long failedAt;
    private long loggedAt;
    private long quietNanos;
    private boolean owesRecoveryLine;

    DisplayFaults(String name) {
        this(name, line -> Logger.warn("{}", line));
    }

    DisplayFaults(String name, Consumer<String> log) {
        this.name = name;
        this.log = log;
    }

    void failed(IOException failure, long now) {
        String message = failure.getMessage();
        failed(message == null ? failure.getClass().getSimpleName() : message, now);
    }

    void failed(String cause, long now) {
        current = cause;
        failures++;
        if (now - failedAt >= LONGEST_QUIET_NANOS) {
            quietNanos = 0;
        }
        failedAt = now;
        if (quietNanos == 0 || now - loggedAt >= quietNanos) {
            loggedAt = now;
            quietNanos = Math.min(Math.max(2 * quietNanos, FIRST_QUIET_NANOS), LONGEST_QUIET_NANOS);
            owesRecoveryLine = true;
            log.accept(name + ": " + cause + " (failed sends: " + failures + "; still trying)");
        }
    }

    void succeeded(long now) {
        if (current != null && now - failedAt >= RECOVERY_NANOS) {
            current = null;
            if (owesRecoveryLine) {
                owesRecoveryLine = false;
                log.accept(name + ": working again");
            }
        }
    }

    @Nullable
    String current() {
        return current;
    }
}
