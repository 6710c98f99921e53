package dev.wallkick.hal.input;

import dev.wallkick.hal.Button;
import dev.wallkick.hal.Pin;
import java.util.concurrent.TimeUnit;

/**
 * Debounces one pin. A button is pressed by the first sample that finds it closed, so debouncing adds no lag, and is
 * released once it has stayed open. A coin line waits on both edges, or noise would buy credits.
 */
final class PolledPin {
    private static final long SHORTEST_COIN_NANOS = TimeUnit.MILLISECONDS.toNanos(15);
    private static final long LONGEST_COIN_NANOS = TimeUnit.MILLISECONDS.toNanos(250);

    /** A coin line settles no slower than this, however worn the buttons are, or it would miss short pulses. */
    private static final int MAX_COIN_SETTLE_MILLIS = 8;

    private final Pin pin;
    private final boolean activeHigh;
    private final boolean coin;
    private final long settleNanos;
    private final Switchboard board;
    private final Line line;

    private boolean sampledClosed;
    private long steadySince;
    private boolean pulseBegan;
    private long pulseEarliest;
    private long pulseFirstSeen;
    private long pulseLastSeen;

    PolledPin(Pin pin, GpioSettings settings, Button button, Switchboard board) {
        this.pin = pin;
        this.activeHigh = settings.activeHigh();
        this.coin = button == Button.COIN;
        int millis = coin ? Math.min(settings.debounceMillis(), MAX_COIN_SETTLE_MILLIS) : settings.debounceMillis();
        this.settleNanos = TimeUnit.MILLISECONDS.toNanos(millis);
        this.board = board;
        this.line = board.add(pin, settings.player(), button, Line.Shape.UNKNOWN, Line.PIN_BURST);
        this.sampledClosed = pin.isHigh() == activeHigh;
        if (sampledClosed) {
            board.closeAtPowerOn(line);
        }
    }

    /** Returns whether the level has changed. It was last known to be unchanged at {@code since}. */
    boolean poll(long now, long since) {
        boolean closed = pin.isHigh() == activeHigh;
        boolean changed = closed != sampledClosed;
        if (changed) {
            sampledClosed = closed;
            steadySince = now;
        }
        boolean settled = now - steadySince >= settleNanos;
        if (coin) {
            followCoin(closed, settled, now, since);
        } else if (closed != line.isClosed() && (closed || settled)) {
            board.set(line, closed);
        }
        return changed;
    }

    private void followCoin(boolean closed, boolean settled, long now, long since) {
        if (closed) {
            if (!pulseBegan && !line.isClosed()) {
                pulseBegan = true;
                pulseFirstSeen = now;
                pulseEarliest = since;
            }
            pulseLastSeen = now;
            if (settled && !line.isClosed()) {
                board.close(line);
            }
        } else if (settled) {
            if (line.isClosed()) {
                endPulse();
            }
            pulseBegan = false;
        }
    }

    /** Each limit takes the reading that favours the coin, since a late poll blurs the pulse's ends. */
    private void endPulse() {
        boolean longEnough = steadySince - pulseEarliest > SHORTEST_COIN_NANOS;
        boolean shortEnough = pulseLastSeen - pulseFirstSeen <= LONGEST_COIN_NANOS;
        if (pulseBegan && longEnough && shortEnough) {
            board.press(line);
        }
        board.open(line);
    }
}
