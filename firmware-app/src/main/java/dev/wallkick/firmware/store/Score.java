package dev.wallkick.firmware.store;

import dev.wallkick.firmware.store.value.Moment;

/** One line of a top ten. */
public final class Score {
    /** Stands for the name until initials are entered. */
    public static final String UNNAMED = "---";

    private final long id;
    private final String name;
    private final long score;
    private final int lines;
    private final int ticks;
    private final Moment ended;
    private final ScoreReplay replay;

    Score(long id, String name, long score, int lines, int ticks, Moment ended, ScoreReplay replay) {
        this.id = id;
        this.ended = ended;
        this.name = name;
        this.score = score;
        this.lines = lines;
        this.ticks = ticks;
        this.replay = replay;
    }

    public String name() {
        return name;
    }

    public long score() {
        return score;
    }

    public int lines() {
        return lines;
    }

    public int ticks() {
        return ticks;
    }

    /** Tells this game from every other, in any table, file or backup. */
    long id() {
        return id;
    }

    Moment ended() {
        return ended;
    }

    ScoreReplay replay() {
        return replay;
    }

    Score named(String newName) {
        return new Score(id, newName, score, lines, ticks, ended, replay);
    }

    Score withReplay(ScoreReplay other) {
        return new Score(id, name, score, lines, ticks, ended, other);
    }

    /** Whether the two are one game, as it stands in two tables or under two names. */
    public boolean isSameGameAs(Score other) {
        return id == other.id;
    }
}
