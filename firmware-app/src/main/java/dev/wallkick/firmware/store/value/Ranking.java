package dev.wallkick.firmware.store.value;

/** What makes one game better than another. A tie goes to the earlier game. */
public enum Ranking {
    HIGHEST_SCORE("score"),
    SHORTEST_TIME("time"),
    /** The game is kept, and is in no table. */
    UNRANKED("none");

    /** As it is saved. */
    public final String word;

    Ranking(String word) {
        this.word = word;
    }

    public static Ranking of(String word) {
        return word.equals(HIGHEST_SCORE.word)
                ? HIGHEST_SCORE
                : word.equals(SHORTEST_TIME.word) ? SHORTEST_TIME : UNRANKED;
    }

    public boolean prefers(Score challenger, Score holder) {
        return this == HIGHEST_SCORE ? challenger.score() > holder.score() : challenger.ticks() < holder.ticks();
    }
}
