package dev.wallkick.hal;

/** A press or release of one player's button, packed into an int so that passing it on allocates nothing. */
public final class Edge {
    public static final int NONE = -1;

    private static final Button[] BUTTONS = Button.values();

    private Edge() {}

    /** Players are numbered 0 and 1. */
    public static int of(int player, Button button, boolean pressed) {
        return button.ordinal() << 2 | player << 1 | (pressed ? 1 : 0);
    }

    public static int player(int edge) {
        return edge >> 1 & 1;
    }

    public static Button button(int edge) {
        return BUTTONS[edge >> 2];
    }

    public static boolean isPress(int edge) {
        return (edge & 1) != 0;
    }
}
