package dev.wallkick.firmware.store.value;

import dev.wallkick.hal.Clock;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Whether saving works, when to try again if not, and what to tell the owner. Only the storage worker changes it. */
public final class DiskHealth {
    private static final long FIRST_RETRY_NANOS = TimeUnit.SECONDS.toNanos(1);
    private static final long LONGEST_RETRY_NANOS = TimeUnit.MINUTES.toNanos(1);
    private static final long LOG_INTERVAL_NANOS = TimeUnit.HOURS.toNanos(1);
    /** Of 15 seconds each. */
    private static final int MOST_WAITS = 20;

    private final Clock clock;
    public final Consumer<String> log;
    private volatile @Nullable String failure;
    private volatile @Nullable String damage;
    private volatile long retryAt;
    private long retryNanos = FIRST_RETRY_NANOS;
    private long quietUntil;
    private int waits;
    private boolean failureWasLogged;

    public DiskHealth(Clock clock, Consumer<String> log) {
        this.clock = clock;
        this.log = log;
        this.quietUntil = clock.nanos();
    }

    public List<String> problems() {
        List<String> problems = new ArrayList<>();
        for (String problem : new @Nullable String[] {failure, damage}) {
            if (problem != null) {
                problems.add(problem);
            }
        }
        return problems;
    }

    /** Zero once a retry is due, and for ever while saving works. */
    public long nanosToRetry() {
        return failure == null ? Long.MAX_VALUE : Math.max(retryAt - clock.nanos(), 0);
    }

    public void failed(IOException cause) {
        failed("Nothing is saved: ", cause);
    }

    /** A large restore keeps the turn for a while, and that is no fault. */
    public void keptWaiting(IOException cause) {
        if (++waits > MOST_WAITS) {
            failed(cause);
        }
    }

    public void failed(String outcome, IOException cause) {
        long now = clock.nanos();
        retryAt = now + retryNanos;
        retryNanos = Math.min(2 * retryNanos, LONGEST_RETRY_NANOS);
        String problem = outcome + (cause.getMessage() == null ? cause : cause.getMessage());
        failure = problem;
        if (now - quietUntil >= 0) {
            quietUntil = now + LOG_INTERVAL_NANOS;
            failureWasLogged = true;
            log.accept(problem);
        }
    }

    public void succeeded() {
        waits = 0;
        failure = null;
        retryNanos = FIRST_RETRY_NANOS;
        if (failureWasLogged) {
            failureWasLogged = false;
            log.accept("Saving works again.");
        }
    }

    /** It stays among the problems until the next start. */
    public void foundDamage(String problem) {
        damage = problem;
        log.accept(problem);
    }
}
