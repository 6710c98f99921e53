package dev.wallkick.firmware.engine.rules;

/** The shifts, turns and holds that were pressed while no piece was in play, to be applied to the next. */
public final class KeptPresses {
    static final int NONE = 0;
    static final int IN_ORDER = 1;

    /** In order, but a hold goes before the turns of its own tick: they were meant for the piece that it brings. */
    static final int HOLD_BEFORE_TURNS = 2;

    private static final int CAPACITY = 32;

    private final int keeping;
    private final int[] actions = new int[CAPACITY];
    private int count;
    private int firstOfThisTick;

    public KeptPresses(int keeping) {
        this.keeping = keeping;
    }

    /** Drops are not kept: they were meant for the piece that has gone. */
    public void add(int action) {
        if (keeping == NONE || action == Action.HARD_DROP || action == Action.SOFT_DROP || count == CAPACITY) {
            return;
        }
        int place = action == Action.HOLD && keeping == HOLD_BEFORE_TURNS ? firstOfThisTick : count;
        while (place < count && Action.quarters(actions[place]) == 0) {
            place++;
        }
        System.arraycopy(actions, place, actions, place + 1, count++ - place);
        actions[place] = action;
    }

    public void tick() {
        firstOfThisTick = count;
    }

    /** Drops the latest press of a button that has acted by being down, so that it does not act twice. */
    public void forget(int action) {
        for (int index = count - 1; index >= 0; index--) {
            if (actions[index] == action) {
                System.arraycopy(actions, index + 1, actions, index, --count - index);
                return;
            }
        }
    }

    /** Empties the list and returns its length. The presses can still be read with {@link #get}. */
    public int takeCount() {
        int taken = count;
        count = 0;
        firstOfThisTick = 0;
        return taken;
    }

    public int get(int index) {
        return actions[index];
    }

    public void copyFrom(KeptPresses other) {
        System.arraycopy(other.actions, 0, actions, 0, CAPACITY);
        count = other.count;
        firstOfThisTick = other.firstOfThisTick;
    }
}
