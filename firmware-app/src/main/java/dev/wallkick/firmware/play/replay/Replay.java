package dev.wallkick.firmware.play.replay;

import dev.wallkick.firmware.engine.Match;
import dev.wallkick.firmware.engine.MatchSetup;
import dev.wallkick.firmware.engine.rules.Rules;

/** A recorded match: all that it started from, every input with its tick, and where it ended. It never changes. */
public final class Replay {
    /** Recording stops after twelve hours, or when the inputs fill {@link #MAX_INPUT_BYTES}. The game goes on. */
    public static final int MAX_TICKS = 12 * 60 * 60 * Match.TICKS_PER_SECOND;

    static final int MAX_INPUT_BYTES = 256 * 1024;

    /** The newest layout. What it was played by is apart from that, in {@link Rules#rulesetName}. */
    static final int VERSION = 3;

    final int version;
    private final MatchSetup setup;
    final byte[] inputs;
    private final int ticks;
    private final long score;
    final long hash;

    Replay(int version, MatchSetup setup, byte[] inputs, int ticks, long score, long hash) {
        this.version = version;
        this.setup = setup;
        this.inputs = inputs;
        this.ticks = ticks;
        this.score = score;
        this.hash = hash;
    }

    public MatchSetup setup() {
        return setup;
    }

    /** Its length. */
    public int ticks() {
        return ticks;
    }

    /** The first player's score at its end. */
    public long score() {
        return score;
    }

    /** Plays it through unseen, and says whether it ends as it was recorded. */
    public boolean reachesItsResult() {
        Playback playback = new Playback(this);
        playback.runToEnd();
        return playback.reachedRecordedResult();
    }
}
