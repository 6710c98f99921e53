package dev.wallkick.hal.input;

import dev.wallkick.hal.Button;
import dev.wallkick.hal.HardwareException;
import dev.wallkick.hal.Pin;
import dev.wallkick.hal.Platform;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.TimeUnit;

/** The switches on the header. They are polled while any moves, and once all are still the kernel watches them. */
final class GpioSource implements PressSource {
    private static final long PIN_POLL_NANOS = TimeUnit.MILLISECONDS.toNanos(1);

    /** Longer than a coin's pulse and any debouncing, so that both are timed closely. */
    private static final long ALERT_NANOS = TimeUnit.MILLISECONDS.toNanos(300);

    private final PolledPin[] pins;
    private final Platform platform;
    private long stirredAt;

    /** The last moment at which the pins are known to have been as they were read. */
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
        this.platform = platform;
        pins = claimed.toArray(new PolledPin[0]);
        polledAt = platform.clock().nanos();
        stirredAt = polledAt;
    }

    @Override
    public long poll(long now) {
        for (PolledPin pin : pins) {
            if (pin.poll(now, polledAt)) {
                stirredAt = now;
            }
        }
        polledAt = now;
        return pins.length == 0 ? NO_POLL : PIN_POLL_NANOS;
    }

    @Override
    public boolean awaitChange(int millis) {
        if (pins.length == 0 || polledAt - stirredAt < ALERT_NANOS) {
            return false;
        }
        long changedAt = platform.awaitPinChange(millis);
        if (changedAt == Platform.NO_CHANGE) {
            polledAt += TimeUnit.MILLISECONDS.toNanos(millis);
        } else if (changedAt - polledAt >= 0) {
            // Even a spike that no poll will see starts the polling, or noise could wake the thread without limit.
            stirredAt = changedAt;
            polledAt = changedAt - PIN_POLL_NANOS;
        }
        return true;
    }
}
