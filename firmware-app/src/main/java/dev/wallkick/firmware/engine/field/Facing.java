package dev.wallkick.firmware.engine.field;

/** The four ways that a piece can face, in clockwise order. */
public final class Facing {
    public static final int SPAWN = 0;
    public static final int RIGHT = 1;
    public static final int REVERSE = 2;
    public static final int LEFT = 3;
    public static final int COUNT = 4;

    // A turn is a number of quarters, clockwise.
    public static final int CLOCKWISE = 1;
    public static final int HALF_TURN = 2;
    public static final int ANTICLOCKWISE = 3;

    private static final String LETTERS = "0R2L";

    private Facing() {}

    /** A negative number of quarters turns back. */
    public static int turned(int facing, int quarters) {
        return (facing + quarters) & (COUNT - 1);
    }

    /** The usual name: 0, R, 2 or L. */
    public static char letter(int facing) {
        return LETTERS.charAt(facing);
    }

    /** Returns -1 for a letter that names no facing. */
    public static int ofLetter(char letter) {
        return LETTERS.indexOf(letter);
    }
}
