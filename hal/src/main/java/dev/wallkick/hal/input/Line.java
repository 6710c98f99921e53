package dev.wallkick.hal.input;

import dev.wallkick.hal.Button;
import dev.wallkick.hal.Switches.Fault;
import java.util.concurrent.TimeUnit;

/** One switch that works a button, and whether it can be believed. */
final class Line {
    /** What the player's hand is on. A pin cannot tell. */
    enum Shape {
        STICK,
        BUTTON,
        UNKNOWN
    }

    /** Presses that may come at once. A pin is polled, so only a fault can bunch them. */
    static final int PIN_BURST = 20;

    /** A stream can hand over seconds of honest presses in one read. */
    static final int STREAM_BURST = 200;

    private static final long LONG_PRESS_NANOS = TimeUnit.SECONDS.toNanos(2);
    private static final long STUCK_NANOS = TimeUnit.SECONDS.toNanos(30);
    private static final long QUIET_NANOS = TimeUnit.SECONDS.toNanos(2);

    /** 35 a second is above the fastest rolling technique, and below mains hum on a loose wire. */
    private static final long NANOS_PER_PRESS = TimeUnit.SECONDS.toNanos(1) / 35;

    final int player;
    final Button button;
    final Object device;
    final Shape shape;
    private final long allowedBacklogNanos;
    private long backlogNanos;
    private long closedAt;
    private boolean pressing;
    private boolean slow;
    private boolean waiting;
    private volatile boolean closed;
    private volatile Fault fault = Fault.NONE;

    Line(Object device, int player, Button button, Shape shape, int burst, long now) {
        this.device = device;
        this.shape = shape;
        this.player = player;
        this.button = button;
        this.allowedBacklogNanos = burst * NANOS_PER_PRESS;
        this.closedAt = now;
    }

    boolean standsFor(int player, Button button) {
        return this.player == player && this.button == button;
    }

    boolean isClosed() {
        return closed;
    }

    /** Whether it holds its button down. A closed line does not when it is faulty, or was closed at power-on. */
    boolean isPressing() {
        return pressing;
    }

    Fault fault() {
        return fault;
    }

    void close(long now) {
        backlogNanos = Math.max(0, backlogNanos - (now - closedAt)) + NANOS_PER_PRESS;
        closedAt = now;
        closed = true;
        if (backlogNanos > allowedBacklogNanos) {
            fault = Fault.FLOODING;
        }
    }

    /** From now on it presses only when it has been closed for two seconds. */
    void needLongPress() {
        slow = true;
    }

    boolean isPressDue(long now) {
        return waiting && now - closedAt >= LONG_PRESS_NANOS;
    }

    void press() {
        waiting = slow && !waiting;
        pressing = !waiting && fault == Fault.NONE;
    }

    void open() {
        closed = false;
        waiting = false;
        pressing = false;
        if (fault == Fault.STUCK) {
            fault = Fault.NONE;
        }
    }

    /** Makes the judgements that only the passing of time brings. */
    void review(long now) {
        if (closed && now - closedAt >= STUCK_NANOS) {
            fault = Fault.STUCK;
            pressing = false;
        } else if (fault == Fault.FLOODING && now - closedAt >= QUIET_NANOS) {
            fault = Fault.NONE;
            backlogNanos = 0;
        }
    }
}
