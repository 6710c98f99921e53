package dev.wallkick.hal.input;

import dev.wallkick.hal.Button;
import dev.wallkick.hal.Platform;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.Map;
import java.util.Set;

/** Watches every key, the main stick and the hats of a USB device, to learn what a switch is wired to. */
public final class UsbProbe implements AutoCloseable {
    /** Other axes are left out: triggers rest at one end, and an encoder's unwired inputs drift. */
    private static final int STICK_AXES = 2;

    private final Map<UsbControl, UsbBinding> bindings = new LinkedHashMap<>();
    private final UsbReader reader;

    public UsbProbe(String device, Platform platform) {
        Switchboard board = new Switchboard(platform.clock(), new EdgeRing(platform.clock()));
        for (int code = 1; code < Evdev.KEY_CODES; code++) {
            watch(new UsbControl(UsbControl.Kind.KEY, code), board);
        }
        for (int axis = 0; axis <= Evdev.LAST_HAT; axis++) {
            if (axis < STICK_AXES || axis >= Evdev.FIRST_HAT) {
                watch(new UsbControl(UsbControl.Kind.AXIS_LOW, axis), board);
                watch(new UsbControl(UsbControl.Kind.AXIS_HIGH, axis), board);
            }
        }
        reader = new UsbReader(device, bindings.values().toArray(new UsbBinding[0]), board, platform);
    }

    /** Run this on a daemon thread. */
    public UsbReader reader() {
        return reader;
    }

    /** The controls that are held now. Any thread may ask. */
    public Set<UsbControl> held() {
        Set<UsbControl> held = new LinkedHashSet<>();
        bindings.forEach((control, binding) -> {
            if (binding.line().isClosed()) {
                held.add(control);
            }
        });
        return held;
    }

    @Override
    public void close() {
        reader.stop();
    }

    private void watch(UsbControl control, Switchboard board) {
        // Nothing reads the board's edges, so any button will do.
        bindings.put(control, new UsbBinding(control, null, board.add(0, Button.START, Line.STREAM_BURST)));
    }
}
