package dev.wallkick.firmware.engine.rules;

import dev.wallkick.firmware.engine.field.Playfield;

/** Repeats a held direction. Each direction keeps its own charge, so tapping the other one does not stop it. */
public class AutoShift {
    private static final int RELEASED = -1;

    final int das;
    final int arr;
    private int leftFrames = RELEASED;
    private int rightFrames = RELEASED;
    private int direction;

    AutoShift(Handling handling) {
        das = handling.das();
        arr = handling.arr();
    }

    /** The direction that wins: -1 for left, 1 for right, 0 with neither held. */
    public int direction() {
        return direction;
    }

    /** How long that direction has been held, in frames, up to {@link Handling#das}. */
    public int charge() {
        return direction == 0 ? 0 : Math.min(frames(direction), das);
    }

    void press(int towards) {
        setFrames(towards, 0);
        direction = towards;
    }

    void release(int towards) {
        setFrames(towards, RELEASED);
        direction = frames(-towards) == RELEASED ? 0 : -towards;
    }

    /** Makes the next tick repeat. */
    public void fill() {
        if (direction != 0) {
            setFrames(direction, das + arr);
        }
    }

    public boolean worksWithSoftDrop() {
        return true;
    }

    /** Told of a press that reached a piece. */
    public void tapped() {}

    /** Told of a shift that failed. */
    public void blocked() {}

    /** Runs while a direction is held, and returns how many columns to shift in this tick. */
    public int tick(boolean pieceCanShift) {
        leftFrames = advance(leftFrames);
        rightFrames = advance(rightFrames);
        if (frames(direction) != das) {
            return 0;
        }
        return arr == 0 ? Playfield.MAX_WIDTH : 1;
    }

    /** Counts up to {@code das}, and comes back to it every {@code arr} frames. */
    private int advance(int frames) {
        if (frames == RELEASED) {
            return RELEASED;
        }
        return frames + 1 >= das + arr ? das : frames + 1;
    }

    private int frames(int towards) {
        return towards < 0 ? leftFrames : rightFrames;
    }

    private void setFrames(int towards, int frames) {
        if (towards < 0) {
            leftFrames = frames;
        } else {
            rightFrames = frames;
        }
    }

    public void copyFrom(AutoShift other) {
        leftFrames = other.leftFrames;
        rightFrames = other.rightFrames;
        direction = other.direction;
    }
}
