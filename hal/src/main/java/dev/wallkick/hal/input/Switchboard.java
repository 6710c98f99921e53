package dev.wallkick.hal.input;

import dev.wallkick.hal.Button;
import dev.wallkick.hal.Clock;
import dev.wallkick.hal.Edge;
import dev.wallkick.hal.Switches.Fault;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.atomic.AtomicIntegerArray;
import java.util.concurrent.atomic.AtomicReferenceArray;
import org.jspecify.annotations.Nullable;

/**
 * Joins all the lines of a button into one, so that its presses and releases strictly alternate. Every
 * {@link PressSource} reports here, from any thread. A device's lines may come and go with it.
 */
final class Switchboard {
    /** Each seat's phone is apart from its switches. */
    private static final int PLAYERS = Edge.PHONE + InputSettings.PLAYERS;

    private static final int BUTTONS = PLAYERS * Button.values().length;

    /** A board on the header has had its power button pressed. */
    volatile boolean powerButtonPressed;

    private final Clock clock;
    final EdgeRing ring;
    private final boolean[] reportedDown = new boolean[BUTTONS];
    private final boolean[] closedAtPowerOn = new boolean[BUTTONS];
    private final @Nullable Line[] lastSteered = new Line[PLAYERS];
    private final AtomicIntegerArray losses = new AtomicIntegerArray(InputSettings.PLAYERS);
    private final AtomicReferenceArray<Line.Shape> lastDrop =
            new AtomicReferenceArray<>(new Line.Shape[] {Line.Shape.UNKNOWN, Line.Shape.UNKNOWN});

    /** Replaced whole and never changed, so that it can be read without the lock. */
    @SuppressWarnings("VolatileArrayField")
    private volatile Line[] lines = {};

    Switchboard(Clock clock) {
        this.clock = clock;
        ring = new EdgeRing(clock);
    }

    /**
     * Makes an open line for one switch.
     *
     * @param device stands, by its identity, for all the lines that would be unplugged together
     * @param burst how many presses may honestly come at once, such as {@link Line#STREAM_BURST}
     */
    synchronized Line add(Object device, int player, Button button, Line.Shape shape, int burst) {
        Line line = new Line(device, player, button, shape, burst, clock.nanos());
        Line[] more = Arrays.copyOf(lines, lines.length + 1);
        more[more.length - 1] = line;
        lines = more;
        return line;
    }

    /** Lets go of one line, or of all of a device's, and forgets them. */
    synchronized void remove(Object lineOrDevice) {
        List<Line> kept = new ArrayList<>();
        for (Line line : lines) {
            if (line == lineOrDevice || line.device == lineOrDevice) {
                open(line);
            } else {
                kept.add(line);
            }
        }
        lines = kept.toArray(new Line[0]);
    }

    /** One of a player's devices has gone. That is a loss, unless they last steered with something else. */
    synchronized void lose(Object device, int player) {
        Line steered = lastSteered[player];
        if (steered == null || steered.device == device) {
            lastSteered[player] = null;
            losses.incrementAndGet(player);
            clock.wake();
        }
    }

    int losses(int player) {
        return losses.get(player);
    }

    Line.Shape lastDrop(int player) {
        return lastDrop.get(player);
    }

    /** Notes that a switch was closed from the start, which presses nothing. */
    void closeAtPowerOn(Line line) {
        closedAtPowerOn[index(line.player, line.button)] = true;
        close(line);
    }

    boolean wasClosedAtPowerOn(int player, Button button) {
        return closedAtPowerOn[index(player, button)];
    }

    /** Notes that a switch has closed, without pressing its button. */
    synchronized void close(Line line) {
        line.close(clock.nanos());
    }

    /** Presses the button of a closed switch, unless the switch is faulty. */
    synchronized void press(Line line) {
        line.press();
        // The ring always keeps room for the release of every button, so that none can be left down.
        if (line.isPressing() && ring.room() > BUTTONS) {
            if (line.button == Button.HARD_DROP && line.player < Edge.PHONE) {
                lastDrop.set(line.player, line.shape);
            } else if (line.button == Button.LEFT || line.button == Button.RIGHT) {
                lastSteered[line.player] = line;
            }
            report(line, true);
        }
    }

    synchronized void open(Line line) {
        line.open();
        releaseIfFree(line);
    }

    /** Closes and presses, or opens. Does nothing if the switch is that way already. */
    synchronized void set(Line line, boolean closed) {
        if (closed && !line.isClosed()) {
            close(line);
            press(line);
        } else if (!closed && line.isClosed()) {
            open(line);
        }
    }

    /** Makes the long presses, releases the switches that have stuck, and forgives those that have stopped flooding. */
    synchronized void review(long now) {
        for (Line line : lines) {
            if (line.isPressDue(now)) {
                press(line);
            }
            boolean wasPressing = line.isPressing();
            line.review(now);
            if (wasPressing && !line.isPressing()) {
                releaseIfFree(line);
            }
        }
    }

    boolean isClosed(int player, Button button) {
        for (Line line : lines) {
            if (line.standsFor(player, button) && line.isClosed()) {
                return true;
            }
        }
        return false;
    }

    Fault fault(int player, Button button) {
        for (Line line : lines) {
            if (line.standsFor(player, button) && line.fault() != Fault.NONE) {
                return line.fault();
            }
        }
        return Fault.NONE;
    }

    private void releaseIfFree(Line freed) {
        for (Line line : lines) {
            if (line.standsFor(freed.player, freed.button) && line.isPressing()) {
                return;
            }
        }
        report(freed, false);
    }

    private static int index(int player, Button button) {
        return button.ordinal() * PLAYERS + player;
    }

    private void report(Line line, boolean down) {
        int index = index(line.player, line.button);
        if (reportedDown[index] != down) {
            reportedDown[index] = down;
            ring.put(Edge.of(line.player, line.button, down));
        }
    }
}
