package dev.wallkick.hal.input;

import dev.wallkick.hal.AxisRange;
import org.jspecify.annotations.Nullable;

/** Ties one control of a device to the line that it works. */
final class UsbBinding {
    private static final AxisRange HAT = new AxisRange(-1, 1);

    /** The gap between the two keeps an analogue stick that rests near either from chattering. */
    private static final int PRESS_PERCENT = 50;

    private static final int RELEASE_PERCENT = 30;

    private final UsbControl control;
    private final Line line;
    private final @Nullable AxisRange fixedRange;
    private @Nullable AxisRange declaredRange;

    UsbBinding(UsbControl control, @Nullable AxisRange configuredRange, Line line) {
        this.control = control;
        this.line = line;
        this.fixedRange = control.isHat() ? HAT : configuredRange;
    }

    Line line() {
        return line;
    }

    int code() {
        return control.code();
    }

    boolean isKey() {
        return control.kind() == UsbControl.Kind.KEY;
    }

    /** Whether this is an axis whose range only the device knows. */
    boolean needsRange() {
        return !isKey() && fixedRange == null;
    }

    void declareRange(@Nullable AxisRange range) {
        declaredRange = range;
    }

    /** Whether an axis at this value works the line. The guess serves when no range is known. */
    boolean isPushed(int value, AxisRange guess) {
        AxisRange known = fixedRange != null ? fixedRange : declaredRange;
        AxisRange range = known != null ? known : guess;
        long percent = 100 * (2L * value - range.min() - range.max()) / ((long) range.max() - range.min());
        long towardsThisEnd = control.kind() == UsbControl.Kind.AXIS_LOW ? -percent : percent;
        return towardsThisEnd >= (line.isClosed() ? RELEASE_PERCENT : PRESS_PERCENT);
    }
}
