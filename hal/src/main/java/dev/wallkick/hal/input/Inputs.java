package dev.wallkick.hal.input;

import dev.wallkick.hal.Button;
import dev.wallkick.hal.Buttons;
import dev.wallkick.hal.Clock;
import dev.wallkick.hal.HardwareException;
import dev.wallkick.hal.Pin;
import dev.wallkick.hal.Platform;
import dev.wallkick.hal.Switches;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.TimeUnit;

/**
 * All the buttons of a cabinet. One thread calls {@link #step} every {@link #pollNanos}, and each of the
 * {@link #usbReaders} has another. Edges wait in a ring until the frame thread takes them.
 */
public final class Inputs implements Buttons, Switches, AutoCloseable {
    private static final long PIN_POLL_NANOS = TimeUnit.MILLISECONDS.toNanos(1);
    private static final long REVIEW_NANOS = TimeUnit.MILLISECONDS.toNanos(100);

    private final Clock clock;
    private final EdgeRing ring;
    private final Switchboard board;
    private final PolledPin[] pins;
    private final UsbReader[] readers;
    private long reviewedAt;

    private Inputs(InputSettings settings, Platform platform) throws HardwareException {
        clock = platform.clock();
        ring = new EdgeRing(clock);
        board = new Switchboard(clock, ring);
        pins = claimPins(settings.gpio(), platform, board);
        readers = makeReaders(settings.usb(), platform, board);
        reviewedAt = clock.nanos();
    }

    /** Claims the pins and notes which are down. USB devices are opened by their readers, and may be absent. */
    public static Inputs open(InputSettings settings, Platform platform) throws HardwareException {
        return new Inputs(settings, platform);
    }

    /** A millisecond, or much longer when there are no pins and a step only looks for faults. */
    public long pollNanos() {
        return pins.length > 0 ? PIN_POLL_NANOS : REVIEW_NANOS;
    }

    /** Samples every pin once. Allocates nothing. */
    public void step() {
        long now = clock.nanos();
        for (PolledPin pin : pins) {
            pin.poll(now);
        }
        if (now - reviewedAt >= REVIEW_NANOS) {
            reviewedAt = now;
            board.review(now);
        }
    }

    /** One for each device, however many players share it. Ask once: each call makes a list. */
    public List<UsbReader> usbReaders() {
        return List.of(readers);
    }

    @Override
    public int nextEdge() {
        return ring.nextEdge();
    }

    @Override
    public boolean isWired(int player, Button button) {
        return board.isWired(player, button);
    }

    @Override
    public boolean isDown(int player, Button button) {
        return board.isClosed(player, button);
    }

    @Override
    public boolean wasDownAtPowerOn(int player, Button button) {
        for (PolledPin pin : pins) {
            if (pin.wasDownAtPowerOn(player, button)) {
                return true;
            }
        }
        return false;
    }

    @Override
    public Fault fault(int player, Button button) {
        return board.fault(player, button);
    }

    @Override
    public int unpluggedDevices() {
        int count = 0;
        for (UsbReader reader : readers) {
            if (reader.isUnplugged()) {
                count++;
            }
        }
        return count;
    }

    /** Tells the USB readers to stop. The pins belong to the platform. */
    @Override
    public void close() {
        for (UsbReader reader : readers) {
            reader.stop();
        }
    }

    private static PolledPin[] claimPins(List<GpioSettings> panels, Platform platform, Switchboard board)
            throws HardwareException {
        List<PolledPin> pins = new ArrayList<>();
        for (GpioSettings panel : panels) {
            for (Map.Entry<Button, Integer> wire : panel.pins().entrySet()) {
                Pin pin = platform.pin(wire.getValue(), !panel.activeHigh());
                pins.add(new PolledPin(pin, panel, wire.getKey(), board));
            }
        }
        return pins.toArray(new PolledPin[0]);
    }

    private static UsbReader[] makeReaders(List<UsbSettings> panels, Platform platform, Switchboard board) {
        Map<String, List<UsbBinding>> byDevice = new LinkedHashMap<>();
        for (UsbSettings panel : panels) {
            List<UsbBinding> bindings = byDevice.getOrDefault(panel.device(), new ArrayList<>());
            for (Button button : Button.values()) {
                for (UsbControl control : panel.controlsOf(button)) {
                    Line line = board.add(panel.player(), button, Line.STREAM_BURST);
                    bindings.add(new UsbBinding(control, panel.axisRange(), line));
                }
            }
            byDevice.put(panel.device(), bindings);
        }
        List<UsbReader> readers = new ArrayList<>();
        for (Map.Entry<String, List<UsbBinding>> device : byDevice.entrySet()) {
            UsbBinding[] bindings = device.getValue().toArray(new UsbBinding[0]);
            readers.add(new UsbReader(device.getKey(), bindings, board, platform));
        }
        return readers.toArray(new UsbReader[0]);
    }
}
