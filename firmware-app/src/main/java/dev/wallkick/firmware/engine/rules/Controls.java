package dev.wallkick.firmware.engine.rules;

/** What one player is holding. */
public final class Controls {
    /** A hard drop this soon after a piece locked by itself was meant for that piece. */
    private static final int HARD_DROP_GUARD_FRAMES = 10;

    private final AutoShift autoShift;
    private int heldActions;
    private int guardFramesLeft;

    public Controls(AutoShift autoShift) {
        this.autoShift = autoShift;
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

    public boolean allowsShift() {
        return !isHeld(Action.SOFT_DROP) || autoShift.worksWithSoftDrop();
    }

    /** Presses an action that was released, or releases one that was held. */
    public void change(int action, boolean pressed) {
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
    public int tick(boolean hasPiece) {
        if (guardFramesLeft > 0) {
            guardFramesLeft--;
        }
        return autoShift.direction() == 0 ? 0 : autoShift.tick(hasPiece && allowsShift());
    }

    public void guardHardDrop() {
        guardFramesLeft = HARD_DROP_GUARD_FRAMES;
    }

    public void copyFrom(Controls other) {
        autoShift.copyFrom(other.autoShift);
        heldActions = other.heldActions;
        guardFramesLeft = other.guardFramesLeft;
    }
}
