package dev.wallkick.sim.swing;

import java.util.ArrayList;
import java.util.List;

/** The states that something has been in, for undo and redo. */
final class UndoStack<T> {
    static final int MOST_STEPS = 500;

    private final List<T> states = new ArrayList<>();
    private int place;

    UndoStack(T first) {
        states.add(first);
    }

    /** A new state forgets what could have been redone. */
    void add(T state) {
        states.subList(place + 1, states.size()).clear();
        states.add(state);
        if (states.size() > MOST_STEPS + 1) {
            states.remove(0);
        }
        place = states.size() - 1;
    }

    /** Goes back for -1 and forward for 1, and returns whether there was a state to go to. */
    boolean move(int direction) {
        boolean possible = place + direction >= 0 && place + direction < states.size();
        place += possible ? direction : 0;
        return possible;
    }

    T present() {
        return states.get(place);
    }
}
