package dev.wallkick.hal.input;

import dev.wallkick.hal.Button;
import dev.wallkick.hal.Clock;
import dev.wallkick.hal.Edge;
import dev.wallkick.hal.Switches.Fault;
import java.util.Arrays;

/**
 * Joins all the lines of a button into one, so that its presses and releases strictly alternate. Every input thread
 * reports here. Lines are added before those threads start.
 */
final class Switchboard {
    private static final int BUTTONS = InputSettings.PLAYERS * Button.values().length;

    private final Clock clock;
    private final EdgeRing ring;
    private final boolean[] reportedDown = new boolean[BUTTONS];
    private Line[] lines = {};

    Switchboard(Clock clock, EdgeRing ring) {
        this.clock = clock;
        this.ring = ring;
    }

    Line add(int player, Button button, int burst) {
        Line line = new Line(player, button, burst, clock.nanos());
        lines = Arrays.copyOf(lines, lines.length + 1);
        lines[lines.length - 1] = line;
        return line;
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

    /** Releases the switches that have stuck, and forgives those that have stopped flooding. */
    synchronized void review(long now) {
        for (Line line : lines) {
            boolean wasPressing = line.isPressing();
            line.review(now);
            if (wasPressing && !line.isPressing()) {
                releaseIfFree(line);
            }
        }
    }

    boolean isWired(int player, Button button) {
        for (Line line : lines) {
            if (line.standsFor(player, button)) {
                return true;
            }
        }
        return false;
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
            if (line.standsFor(freed.player(), freed.button()) && line.isPressing()) {
                return;
            }
        }
        report(freed, false);
    }

    private void report(Line line, boolean down) {
        int index = line.button().ordinal() * InputSettings.PLAYERS + line.player();
        if (reportedDown[index] != down) {
            reportedDown[index] = down;
            ring.put(Edge.of(line.player(), line.button(), down));
        }
    }
}
