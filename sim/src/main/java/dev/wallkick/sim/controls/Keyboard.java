package dev.wallkick.sim.controls;

import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * Turns key events into presses and releases, without the keyboard's auto-repeat. That comes as further presses or, on
 * some X11 servers, as a release and a press with one time stamp; so a release waits to see whether such a press follows.
 */
public final class Keyboard {
    private static final int NO_KEY = -1;
    private static final long REPEAT_GAP_MILLIS = 1;

    private final Hands hands;
    private final Map<Integer, Control> held = new HashMap<>();
    private int waitingKey = NO_KEY;
    private long waitingSince;

    public Keyboard(Hands hands) {
        this.hands = hands;
    }

    /** The time is the event's own. */
    public void press(int key, Control control, long millis) {
        if (key == waitingKey && millis - waitingSince <= REPEAT_GAP_MILLIS) {
            waitingKey = NO_KEY;
            return;
        }
        settle();
        if (held.containsKey(key)) {
            return;
        }
        if (!held.containsValue(control)) {
            hands.set(control, true);
        }
        held.put(key, control);
    }

    /** Takes effect at the next key event, or at {@link #settle}. */
    public void release(int key, long millis) {
        settle();
        waitingKey = key;
        waitingSince = millis;
    }

    /** Lets a waiting release through. Call it a few milliseconds after each one. */
    public void settle() {
        letGo(waitingKey);
        waitingKey = NO_KEY;
    }

    /** A key whose release is waiting does not count. */
    public boolean isAnyKeyDown() {
        return held.keySet().stream().anyMatch(key -> key != waitingKey);
    }

    /** For when the window loses focus, after which it hears no releases. */
    public void releaseAll() {
        waitingKey = NO_KEY;
        List.copyOf(held.keySet()).forEach(this::letGo);
    }

    private void letGo(int key) {
        Control control = held.remove(key);
        if (control != null && !held.containsValue(control)) {
            hands.set(control, false);
        }
    }
}
