package dev.wallkick.firmware.store;

/** What makes one game better than another. A tie goes to the earlier game. */
public enum Ranking {
    HIGHEST_SCORE,
    SHORTEST_TIME;

    boolean prefers(Score challenger, Score holder) {
        return this == HIGHEST_SCORE ? challenger.score() > holder.score() : challenger.ticks() < holder.ticks();
    }
}
