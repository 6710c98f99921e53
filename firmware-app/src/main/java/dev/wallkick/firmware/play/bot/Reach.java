package dev.wallkick.firmware.play.bot;

/** How far a {@link Planner} looks. */
enum Reach {
    GLANCE(1, 1, 0),
    SHORT(2, 3, 0),
    PLAIN(4, 12, 0),
    DUEL(6, 16, 0),
    FAR(6, 16, 6),
    UNHURRIED(6, 48, 24);

    /** The most that it plans of those in sight. With one it does not use hold. */
    final int pieces;

    /** How many it keeps of each length. */
    final int plans;

    /** How many of the best it then tries with each piece that could come next. */
    final int guesses;

    Reach(int pieces, int plans, int guesses) {
        this.pieces = pieces;
        this.plans = plans;
        this.guesses = guesses;
    }
}
