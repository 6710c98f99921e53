package dev.wallkick.firmware.play.replay;

import dev.wallkick.firmware.engine.Input;
import dev.wallkick.firmware.engine.Match;
import dev.wallkick.firmware.engine.rules.Action;
import java.util.Arrays;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Drives a match and records it, allocating nothing until the replay is asked for. */
public final class Recorder {
    private final Match match;
    private final byte[] inputs;
    private int length;
    private int lastInputTick;
    private boolean full;
    private @Nullable Match marked;
    private int markedLength;
    private int markedInputTick;
    private int endTicks;
    private long endScore;
    private long endHash;

    /** The match must be new, and from here on driven only through this recorder. */
    public Recorder(Match match) {
        this(match, newTape());
    }

    /** Records over a {@link #newTape tape} that no earlier recorder still needs. */
    public Recorder(Match match, byte[] tape) {
        this.match = match;
        inputs = tape;
    }

    /** Room for the longest recording. */
    public static byte[] newTape() {
        return new byte[Replay.MAX_INPUT_BYTES];
    }

    public Match match() {
        return match;
    }

    /** Records first, so that the replay of a crash holds the input that caused it. */
    public void apply(int input) {
        if (length + InputCode.MAX_BYTES > inputs.length) {
            stopRecording();
        }
        if (!full && match.accepts(input)) {
            length = InputCode.write(inputs, length, match.ticks() - lastInputTick, input);
            lastInputTick = match.ticks();
        }
        match.apply(input);
    }

    public void tick() {
        if (match.ticks() == Replay.MAX_TICKS) {
            stopRecording();
        }
        match.tick();
    }

    /** Whether the cap was reached, so that the replay ends before the match does. */
    public boolean isFull() {
        return full;
    }

    /** The match so far. It may go on afterwards. */
    public Replay replay() {
        noteEnd();
        return new Replay(Replay.VERSION, match.setup(), Arrays.copyOf(inputs, length), endTicks, endScore, endHash);
    }

    /** Notes where a match for one stands. Only the first call allocates. */
    public void mark() {
        marked = marked == null ? match.copy() : marked;
        marked.copyFrom(match);
        markedLength = length;
        markedInputTick = lastInputTick;
    }

    /** Forgets all since the {@link #mark}, lets go of every button, and waits for a piece. */
    public void rewind() {
        match.copyFrom(Objects.requireNonNull(marked));
        length = markedLength;
        lastInputTick = markedInputTick;
        for (int action = 0; action < Action.COUNT; action++) {
            apply(Input.of(0, action, false));
        }
        while (!match.game(0).hasPiece() && !match.isOver()) {
            tick();
        }
    }

    private void stopRecording() {
        noteEnd();
        full = true;
    }

    private void noteEnd() {
        if (!full) {
            endTicks = match.ticks();
            endScore = match.game(0).stats().score();
            endHash = match.hash();
        }
    }
}
