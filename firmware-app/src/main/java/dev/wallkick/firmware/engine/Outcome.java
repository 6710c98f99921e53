package dev.wallkick.firmware.engine;

/** How a match has turned out for one player. */
public final class Outcome {
    public static final Outcome UNDECIDED = new Outcome("");
    public static final Outcome WELL_DONE = new Outcome("WELL DONE");
    public static final Outcome TIME_UP = new Outcome("TIME UP");
    public static final Outcome GAME_OVER = new Outcome("GAME OVER");
    public static final Outcome WIN = new Outcome("WIN");
    public static final Outcome LOSE = new Outcome("LOSE");
    public static final Outcome DRAW = new Outcome("DRAW");

    /** Two for someone alone, and one in a match for two. */
    public final String words;

    private Outcome(String words) {
        this.words = words;
    }
}
