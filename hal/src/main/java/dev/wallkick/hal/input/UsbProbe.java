package dev.wallkick.hal.input;

import dev.wallkick.hal.Button;
import dev.wallkick.hal.Platform;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Watches every key and axis of a USB device, to learn what a switch is wired to. */
public final class UsbProbe implements Runnable, AutoCloseable {
    private final DeviceReader reader;

    public UsbProbe(String device, Platform platform, boolean grab) {
        List<UsbControl> all = new ArrayList<>();
        for (int code = 0; code < Evdev.KEY_CODES; code++) {
            all.add(new UsbControl(UsbControl.Kind.KEY, code));
        }
        for (int axis = 0; axis < Evdev.AXIS_CODES; axis++) {
            all.add(new UsbControl(UsbControl.Kind.AXIS_LOW, axis));
            all.add(new UsbControl(UsbControl.Kind.AXIS_HIGH, axis));
        }
        // Nothing reads the board's edges, so any button will do.
        UsbSettings settings = new UsbSettings(0, device, Map.of(Button.START, all), null, Map.of(), grab, 0);
        Switchboard board = new Switchboard(platform.clock());
        reader = new DeviceReader(List.of(settings), board, platform);
    }

    /**
     * The controls that are held now. Any thread may ask. Some devices report one switch twice, as a trigger's button
     * and its axis or on two axes, so keys hide axes, and the first stick or hat hides later ones.
     */
    public Set<UsbControl> held() {
        Set<UsbControl> held = new LinkedHashSet<>();
        UsbControl first = null;
        for (UsbBinding binding : reader.bindings()) {
            UsbControl control = binding.control;
            if (binding.line.isClosed()) {
                first = first == null ? control : first;
                if (control.kind() == UsbControl.Kind.KEY
                        || (first.kind() != UsbControl.Kind.KEY && first.code() / 2 == control.code() / 2)) {
                    held.add(control);
                }
            }
        }
        return held;
    }

    /** Blocks, so give it a daemon thread. */
    @Override
    public void run() {
        reader.run();
    }

    void step() {
        reader.step();
    }

    @Override
    public void close() {
        reader.close();
    }
}
