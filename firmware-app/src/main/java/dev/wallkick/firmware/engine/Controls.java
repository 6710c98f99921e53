package dev.wallkick.firmware.engine;

/** What one player is holding, and what they pressed while no piece was in play. */
public final class Controls {
    /** A hard drop this soon after a piece locked by itself was meant for that piece. */
    private static final int HARD_DROP_GUARD_FRAMES = 10;

    private static final int MAX_KEPT = 32;

    private final AutoShift autoShift;
    private final int[] kept = new int[MAX_KEPT];
    private int keptCount;
    private int heldActions;
    private int guardFramesLeft;

    Controls(Handling handling) {
        autoShift = new AutoShift(handling);
    }

    public boolean isHeld(int action) {
        return (heldActions >> action & 1) != 0;
    }

    public AutoShift autoShift() {
        return autoShift;
    }

    public boolean allowsHardDrop() {
        return guardFramesLeft == 0;
    }

    /** Presses an action that was released, or releases one that was held. */
    void change(int action, boolean pressed) {
        heldActions ^= 1 << action;
        if (action == Action.LEFT || action == Action.RIGHT) {
            int towards = action == Action.LEFT ? -1 : 1;
            if (pressed) {
                autoShift.press(towards);
            } else {
                autoShift.release(towards);
            }
        } else if (action == Action.CHARGE && pressed) {
            autoShift.fill();
        }
    }

    /** Returns the columns that auto-shift asks for in this tick. */
    int tick() {
        if (guardFramesLeft > 0) {
            guardFramesLeft--;
        }
        return autoShift.tick();
    }

    void guardHardDrop() {
        guardFramesLeft = HARD_DROP_GUARD_FRAMES;
    }

    /** Drops are not kept: they were meant for the piece that has gone. */
    void keepForNextPiece(int action) {
        if (action != Action.HARD_DROP && action != Action.SOFT_DROP && keptCount < MAX_KEPT) {
            kept[keptCount++] = action;
        }
    }

    /** Empties the list of kept presses and returns its length. They can still be read with {@link #kept}. */
    int takeKeptCount() {
        int count = keptCount;
        keptCount = 0;
        return count;
    }

    int kept(int index) {
        return kept[index];
    }
}
