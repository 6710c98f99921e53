package dev.wallkick.hal.input;

import dev.wallkick.hal.Button;
import dev.wallkick.hal.Clock;
import dev.wallkick.hal.Edge;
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
public final class Inputs implements Switches, AutoCloseable {
    private static final long PIN_POLL_NANOS = TimeUnit.MILLISECONDS.toNanos(1);

    /** Under a third of the shortest coin pulse, so that one that is seen late still has time to settle. */
    private static final long RESTING_POLL_NANOS = TimeUnit.MILLISECONDS.toNanos(4);

    /** Longer than a coin's pulse, so that its end is timed closely. */
    private static final long ALERT_NANOS = TimeUnit.MILLISECONDS.toNanos(300);

    private static final long REVIEW_NANOS = TimeUnit.MILLISECONDS.toNanos(100);

    private final Clock clock;
    private final EdgeRing ring;
    private final Switchboard board;
    private final PolledPin[] pins;
    private final UsbReader[] readers;
    private final boolean[][] wired = new boolean[InputSettings.PLAYERS][Button.values().length];
    private long reviewedAt;
    private long stirredAt;
    private long polledAt;
    private boolean seldom;
    private volatile boolean resting;

    private Inputs(InputSettings settings, Platform platform) throws HardwareException {
        clock = platform.clock();
        ring = new EdgeRing(clock);
        board = new Switchboard(clock, ring);
        pins = claimPins(settings.gpio(), platform, board);
        readers = makeReaders(settings.usb(), platform, board);
        for (int player = 0; player < InputSettings.PLAYERS; player++) {
            for (Button button : Button.values()) {
                wired[player][button.ordinal()] = settings.isWired(player, button);
            }
        }
        reviewedAt = clock.nanos();
        stirredAt = reviewedAt;
        polledAt = reviewedAt;
    }

    /** Claims the pins and notes which are down. USB devices are opened by their readers, and may be absent. */
    public static Inputs open(InputSettings settings, Platform platform) throws HardwareException {
        return new Inputs(settings, platform);
    }

    /** A millisecond, a few while resting, or much longer when there are no pins and a step only looks for faults. */
    public long pollNanos() {
        if (pins.length == 0) {
            return REVIEW_NANOS;
        }
        return seldom ? RESTING_POLL_NANOS : PIN_POLL_NANOS;
    }

    /** While nobody plays, pins that are still are polled less often. No press or coin is that short. */
    public void setResting(boolean rests) {
        resting = rests;
    }

    /** Samples every pin once. Allocates nothing. */
    public void step() {
        long now = clock.nanos();
        // Measured, since a thread always wakes a little later than it asked.
        long blindNanos = Math.max(now - polledAt - PIN_POLL_NANOS, 0);
        polledAt = now;
        for (PolledPin pin : pins) {
            if (pin.poll(now, blindNanos)) {
                stirredAt = now;
            }
        }
        seldom = resting && now - stirredAt >= ALERT_NANOS;
        if (now - reviewedAt >= REVIEW_NANOS) {
            reviewedAt = now;
            board.review(now);
        }
    }

    /** One for each named device, however many players share it, and one for {@code auto}. Ask once: each call makes a list. */
    public List<UsbReader> usbReaders() {
        return List.of(readers);
    }

    /** The oldest edge not yet taken, or {@link Edge#NONE}. Only the frame thread calls it, and it never blocks. */
    public int nextEdge() {
        return ring.nextEdge();
    }

    @Override
    public boolean isWired(int player, Button button) {
        return wired[player][button.ordinal()];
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

    @Override
    public int losses(int player) {
        return board.losses(player);
    }

    @Override
    public boolean dropsWithStick(int player, boolean ifUnknown) {
        Line.Shape shape = board.lastDrop(player);
        return shape == Line.Shape.UNKNOWN ? ifUnknown : shape == Line.Shape.STICK;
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
        Map<String, List<UsbSettings>> byDevice = new LinkedHashMap<>();
        for (UsbSettings panel : panels) {
            List<UsbSettings> players = byDevice.getOrDefault(panel.device(), new ArrayList<>());
            players.add(panel);
            byDevice.put(panel.device(), players);
        }
        List<UsbReader> readers = new ArrayList<>();
        List<UsbSettings> onAnyPad = byDevice.remove(UsbSettings.AUTO);
        for (Map.Entry<String, List<UsbSettings>> device : byDevice.entrySet()) {
            readers.add(new UsbReader(new DeviceReader(device.getKey(), device.getValue(), null, board, platform)));
        }
        if (onAnyPad != null) {
            readers.add(new UsbReader(new PadFinder(onAnyPad, List.copyOf(byDevice.keySet()), board, platform)));
        }
        return readers.toArray(new UsbReader[0]);
    }
}
