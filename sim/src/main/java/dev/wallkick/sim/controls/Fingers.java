package dev.wallkick.sim.controls;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Iterator;
import java.util.Map;
import java.util.Set;

/**
 * Moves buttons no faster than fingers can. In slow motion, after a stall or from a script, a press and its release may
 * arrive in the same instant, and polling would miss the tap. So changes wait in line, one to a millisecond.
 */
public final class Fingers implements Hands {
    /** Long enough for a coin pulse to count. */
    private static final int SHORTEST_PRESS_MILLIS = 20;

    private record Change(Control control, boolean down) {}

    private final Hands contacts;
    private final int shortestGapMillis;
    private final Deque<Change> waiting = new ArrayDeque<>();
    private final Set<Control> asked = new HashSet<>();
    private final Set<Control> held = new HashSet<>();
    private final Map<Control, Long> busyUntil = new HashMap<>();
    private long millis;

    /** The gap is how long a button must stay up for its next press to count as a new one. */
    public Fingers(Hands contacts, int shortestGapMillis) {
        this.contacts = contacts;
        this.shortestGapMillis = shortestGapMillis;
    }

    @Override
    public void set(Control control, boolean down) {
        if (down ? asked.add(control) : asked.remove(control)) {
            waiting.add(new Change(control, down));
        }
    }

    /** The buttons that are down, or will be when the line has cleared. */
    public Set<Control> down() {
        return Set.copyOf(asked);
    }

    /** Lets a millisecond pass. Presses keep their order; only a release that must wait is overtaken. */
    public void step() {
        millis++;
        for (Iterator<Change> line = waiting.iterator(); line.hasNext(); ) {
            Change change = line.next();
            if (millis >= busyUntil.getOrDefault(change.control, 0L) && held.contains(change.control) != change.down) {
                line.remove();
                move(change);
                return;
            }
            if (change.down) {
                return;
            }
        }
    }

    private void move(Change change) {
        if (change.down) {
            held.add(change.control);
        } else {
            held.remove(change.control);
        }
        busyUntil.put(change.control, millis + (change.down ? SHORTEST_PRESS_MILLIS : shortestGapMillis));
        contacts.set(change.control, change.down);
    }
}
