package dev.wallkick.firmware.screen;

/** How many Versus games each side has won in one visit. */
record Wins(int first, int second) {
    static final Wins NONE = new Wins(0, 0);

    /** A draw, or a game that is not over, has no winner and changes nothing. */
    Wins after(int winner) {
        return new Wins(first + (winner == 0 ? 1 : 0), second + (winner == 1 ? 1 : 0));
    }

    boolean isNone() {
        return first + second == 0;
    }

    String label() {
        return first + "-" + second;
    }
}
