package dev.wallkick.firmware.visit;

/** How many Versus games each side has won in one visit. */
public record Wins(int first, int second) {
    public static final Wins NONE = new Wins(0, 0);

    /** A draw, or a game that is not over, has no winner and changes nothing. */
    Wins after(int winner) {
        return new Wins(first + (winner == 0 ? 1 : 0), second + (winner == 1 ? 1 : 0));
    }

    public String label() {
        return first + "-" + second;
    }
}
