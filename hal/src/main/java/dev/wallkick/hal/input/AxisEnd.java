package dev.wallkick.hal.input;

import dev.wallkick.hal.AxisRange;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;

/**
 * Makes a switch of one end of an axis. The range is the device's own, and the resting place is learnt by watching: an
 * end at which the axis is found, as a trigger is, presses nothing until the axis has been seen to rest in the middle.
 */
final class AxisEnd {
    private static final AxisRange HAT = new AxisRange(-1, 1);

    /** The gap between the two keeps an analogue stick that rests near either from chattering. */
    private static final int PRESS_PERCENT = 50;

    private static final int RELEASE_PERCENT = 30;

    /** A worn stick rests this near the middle. A trigger passes through, and does not stay for so long. */
    private static final int MIDDLE_PERCENT = 12;

    private static final long RESTING_NANOS = TimeUnit.MILLISECONDS.toNanos(200);

    /** Until a device's first report, the kernel gives 0 for all its axes. */
    private static final long FIRST_REPORT_NANOS = TimeUnit.MILLISECONDS.toNanos(100);

    private final UsbControl control;
    private final @Nullable AxisRange configuredRange;
    private @Nullable AxisRange range;
    private long firstReportDue;
    private boolean restsHere;
    private long percent;
    private long inMiddleSince;

    private AxisEnd(UsbControl control, @Nullable AxisRange configuredRange) {
        this.control = control;
        this.configuredRange = configuredRange;
    }

    /** Null for a key. */
    static @Nullable AxisEnd of(UsbControl control, UsbSettings settings) {
        return control.kind() == UsbControl.Kind.KEY ? null : new AxisEnd(control, settings.axisRange());
    }

    int axis() {
        return control.code();
    }

    /** Takes what a newly opened device says of this axis. A FIFO says nothing. */
    void connect(@Nullable AxisRange declared, @Nullable Integer position, long now) {
        if (control.isHat()) {
            range = declared == null ? HAT : declared;
        } else {
            range = configuredRange == null ? declared : configuredRange;
        }
        restsHere = false;
        firstReportDue = now;
        if (position != null && range != null) {
            firstReportDue += FIRST_REPORT_NANOS;
            isPushed(position, range, false, now);
        }
    }

    boolean needsGuess() {
        return range == null;
    }

    /** Follows the axis to a new value. The guess serves when no range is known. */
    boolean isPushed(int value, AxisRange guess, boolean wasPushed, long now) {
        AxisRange ends = range == null ? guess : range;
        long fromMiddle = 100 * (2L * value - ends.min() - ends.max()) / ((long) ends.max() - ends.min());
        long before = percent;
        percent = control.kind() == UsbControl.Kind.AXIS_LOW ? -fromMiddle : fromMiddle;
        if (Math.abs(before) > MIDDLE_PERCENT) {
            inMiddleSince = now;
        }
        // A stick made of switches leaps from an end to the very middle.
        if (now - inMiddleSince >= RESTING_NANOS || (before == 100 && percent == 0)) {
            restsHere = false;
        }
        if (now - firstReportDue < 0) {
            restsHere = percent >= PRESS_PERCENT;
        }
        return !restsHere && percent >= (wasPushed ? RELEASE_PERCENT : PRESS_PERCENT);
    }
}
