package dev.wallkick.firmware.play.bot;

/**
 * How far a {@link Planner} looks.
 *
 * @param pieces the most that it plans of those in sight. With one it does not use hold.
 * @param plans how many it keeps of each length
 * @param guesses how many of the best it then tries with each piece that could come next
 */
record Reach(int pieces, int plans, int guesses) {
    static final Reach GLANCE = new Reach(1, 1, 0);
    static final Reach SHORT = new Reach(2, 3, 0);
    static final Reach PLAIN = new Reach(4, 12, 0);
    static final Reach DUEL = new Reach(6, 16, 0);
    static final Reach FAR = new Reach(6, 16, 6);
    static final Reach UNHURRIED = new Reach(6, 48, 24);
}
