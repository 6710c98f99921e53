package dev.wallkick.sim.rig;

import dev.wallkick.hal.AxisRange;
import dev.wallkick.hal.input.UsbControl;
import dev.wallkick.hal.mock.MockEventDevice;
import org.jspecify.annotations.Nullable;

/** A key or a stick's direction on a USB device. */
final class UsbButton implements RigButton {
    private static final AxisRange STICK = new AxisRange(0, 255);
    private static final AxisRange HAT = new AxisRange(-1, 1);

    private final MockEventDevice device;
    private final UsbControl control;
    private final AxisRange range;
    private boolean pushed;
    private boolean stuck;

    UsbButton(MockEventDevice device, UsbControl control, @Nullable AxisRange configuredRange) {
        this.device = device;
        this.control = control;
        this.range = configuredRange == null || control.isHat() ? rangeOf(control.code()) : configuredRange;
    }

    /** The range that the rig's devices declare. */
    static AxisRange rangeOf(int axis) {
        return new UsbControl(UsbControl.Kind.AXIS_LOW, axis).isHat() ? HAT : STICK;
    }

    @Override
    public void push(boolean down) {
        change(down, stuck);
    }

    @Override
    public void setStuck(boolean sticks) {
        change(pushed, sticks);
    }

    private void change(boolean nowPushed, boolean nowStuck) {
        boolean wasDown = pushed || stuck;
        pushed = nowPushed;
        stuck = nowStuck;
        if (wasDown != (pushed || stuck)) {
            report(!wasDown);
        }
    }

    private void report(boolean down) {
        if (control.kind() == UsbControl.Kind.KEY) {
            device.key(control.code(), down);
        } else if (down) {
            device.axis(control.code(), control.kind() == UsbControl.Kind.AXIS_LOW ? range.min() : range.max());
        } else {
            device.axis(control.code(), range.min() / 2 + range.max() / 2);
        }
    }
}
