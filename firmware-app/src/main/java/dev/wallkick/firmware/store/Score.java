package dev.wallkick.firmware.store;

/** One line of a top ten. */
public final class Score {
    /** Stands for the name until initials are entered. */
    public static final String UNNAMED = "---";

    private final String name;
    private final long score;
    private final int lines;
    private final int ticks;
    private final ScoreReplay replay;

    Score(String name, long score, int lines, int ticks, ScoreReplay replay) {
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

    ScoreReplay replay() {
        return replay;
    }

    Score named(String newName) {
        return new Score(newName, score, lines, ticks, replay);
    }

    boolean isSameGame(Score other) {
        return replay == other.replay;
    }
}
