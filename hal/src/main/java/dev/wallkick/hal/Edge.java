package dev.wallkick.hal;

/** A press or release of one player's button, packed into an int so that passing it on allocates nothing. */
public final class Edge {
    public static final int NONE = -1;

    /** Added to a player's number, it stands for the phone at that seat. */
    public static final int PHONE = 2;

    private static final Button[] BUTTONS = Button.values();

    private Edge() {}

    /** Players are numbered 0 and 1. */
    public static int of(int player, Button button, boolean pressed) {
        return button.ordinal() << 3 | player << 1 | (pressed ? 1 : 0);
    }

    public static int player(int edge) {
        return edge >> 1 & 1;
    }

    public static boolean isPhone(int edge) {
        return (edge >> 1 & PHONE) != 0;
    }

    public static Button button(int edge) {
        return BUTTONS[edge >> 3];
    }

    public static boolean isPress(int edge) {
        return (edge & 1) != 0;
    }
}
