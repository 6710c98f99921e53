package dev.wallkick.firmware.engine;

/** One player's press or release of an {@link Action}, packed into an int. Players are numbered 0 and 1. */
public final class Input {
    public static final int NONE = -1;

    private Input() {}

    public static int of(int player, int action, boolean pressed) {
        return action << 2 | player << 1 | (pressed ? 1 : 0);
    }

    public static int player(int input) {
        return input >> 1 & 1;
    }

    public static int action(int input) {
        return input >> 2;
    }

    public static boolean isPress(int input) {
        return (input & 1) != 0;
    }
}
