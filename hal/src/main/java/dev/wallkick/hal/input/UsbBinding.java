package dev.wallkick.hal.input;

import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;

/**
 * Ties one control of a device to the line that it works, and debounces it as a pin is: a press counts at once, and a
 * release when it has lasted. Times come from the records where they have one, since a read may bring many at once.
 */
final class UsbBinding {
    /** No encoder reports twice in this time. Changes that come closer are one report or a program's, not a bounce. */
    private static final long TOGETHER_NANOS = TimeUnit.MICROSECONDS.toNanos(500);

    final UsbControl control;
    /** Null for a key. */
    final @Nullable AxisEnd axisEnd;

    final Line line;
    private final long debounceNanos;
    private final Switchboard board;
    private long changedAt;
    private boolean releasing;
    private long releaseDue;

    UsbBinding(UsbControl control, UsbSettings settings, Line line, Switchboard board) {
        this.control = control;
        this.axisEnd = AxisEnd.of(control, settings);
        this.debounceNanos = TimeUnit.MILLISECONDS.toNanos(settings.debounceMillis());
        this.line = line;
        this.board = board;
    }

    boolean isDown() {
        return line.isClosed() && !releasing;
    }

    /** A press that is not to count still closes the line. */
    void press(long time, boolean counts) {
        releasing = false;
        changedAt = time;
        if (counts) {
            board.set(line, true);
        } else if (!line.isClosed()) {
            board.close(line);
        }
    }

    void release(long time, long now) {
        if (debounceNanos == 0 || Math.abs(time - changedAt) < TOGETHER_NANOS) {
            letGo();
        } else {
            releasing = true;
            changedAt = time;
            releaseDue = now + debounceNanos;
        }
    }

    /** Something is about to be pressed, so a release that cannot be a bounce must go ahead of it. */
    void releaseBefore(long time) {
        if (releasing && (time - changedAt < TOGETHER_NANOS || time - changedAt >= debounceNanos)) {
            letGo();
        }
    }

    /** Returns whether a release is still waiting. */
    boolean releaseIfDue(long now) {
        if (releasing && now - releaseDue >= 0) {
            letGo();
        }
        return releasing;
    }

    void letGo() {
        releasing = false;
        board.set(line, false);
    }
}
