package dev.wallkick.hal.input;

import dev.wallkick.hal.Button;
import dev.wallkick.hal.HardwareException;
import dev.wallkick.hal.Pin;
import dev.wallkick.hal.Platform;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import java.util.function.BiConsumer;

/** The switches on the header. While nobody plays, pins that are still are polled less often: no press is that short. */
final class GpioSource implements PressSource {
    private static final long PIN_POLL_NANOS = TimeUnit.MILLISECONDS.toNanos(1);

    /** Under a third of the shortest coin pulse, so that one that is seen late still has time to settle. */
    private static final long RESTING_POLL_NANOS = TimeUnit.MILLISECONDS.toNanos(4);

    /** Longer than a coin's pulse, so that its end is timed closely. */
    private static final long ALERT_NANOS = TimeUnit.MILLISECONDS.toNanos(300);

    private final PolledPin[] pins;
    private long stirredAt;
    private long polledAt;

    /** Claims the pins, and notes which are down. */
    GpioSource(List<GpioSettings> panels, Switchboard board, Platform platform) throws HardwareException {
        List<PolledPin> claimed = new ArrayList<>();
        for (GpioSettings panel : panels) {
            for (Map.Entry<Button, Integer> wire : panel.pins().entrySet()) {
                Pin pin = platform.pin(wire.getValue(), !panel.activeHigh());
                claimed.add(new PolledPin(pin, panel, wire.getKey(), board));
            }
        }
        pins = claimed.toArray(new PolledPin[0]);
        polledAt = platform.clock().nanos();
        stirredAt = polledAt;
    }

    @Override
    public boolean isWired(int player, Button button) {
        for (PolledPin pin : pins) {
            if (pin.standsFor(player, button)) {
                return true;
            }
        }
        return false;
    }

    @Override
    public long poll(long now, boolean resting) {
        // Measured, since a thread always wakes a little later than it asked.
        long blindNanos = Math.max(now - polledAt - PIN_POLL_NANOS, 0);
        polledAt = now;
        for (PolledPin pin : pins) {
            if (pin.poll(now, blindNanos)) {
                stirredAt = now;
            }
        }
        if (pins.length == 0) {
            return NO_POLL;
        }
        return resting && now - stirredAt >= ALERT_NANOS ? RESTING_POLL_NANOS : PIN_POLL_NANOS;
    }

    @Override
    public void start(BiConsumer<String, Runnable> threads) {}

    @Override
    public void step() {}

    /** The pins belong to the platform. */
    @Override
    public void close() {}
}
