package dev.wallkick.firmware.visit;

/** How many games each side has won. */
public record Wins(int first, int second) {
    public static final Wins NONE = new Wins(0, 0);

    /** A draw, or a game that is not over, has no winner and changes nothing. */
    Wins after(int winner) {
        return new Wins(first + (winner == 0 ? 1 : 0), second + (winner == 1 ? 1 : 0));
    }

    Wins swapped() {
        return new Wins(second, first);
    }

    public int of(int player) {
        return player == 0 ? first : second;
    }

    public String label() {
        return first + "-" + second;
    }
}
