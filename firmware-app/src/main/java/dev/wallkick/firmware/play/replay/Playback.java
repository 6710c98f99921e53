package dev.wallkick.firmware.play.replay;

import dev.wallkick.firmware.engine.Input;
import dev.wallkick.firmware.engine.InputSource;
import dev.wallkick.firmware.engine.Match;
import dev.wallkick.firmware.play.InputFeed;
import java.util.function.IntConsumer;

/** Plays a replay into a match of its own. Before each tick, check {@link #isFinished}. */
public final class Playback implements InputSource {
    private final Replay replay;
    private final InputCode codes;
    private final int end;
    private final Match match;
    private int position;
    private int nextInputTick;

    public Playback(Replay replay) {
        this.replay = replay;
        this.codes = new InputCode(replay.inputs, replay.version);
        this.end = replay.inputs.length;
        this.match = new Match(replay.setup());
        moveTo(0);
    }

    public Match match() {
        return match;
    }

    @Override
    public int nextInput() {
        if (nextInputTick > match.ticks()) {
            return Input.NONE;
        }
        int player = codes.playerAt(position);
        int action = codes.actionAt(position);
        moveTo(codes.after(position));
        return Input.of(player, action, !match.game(player).controls().isHeld(action));
    }

    private void moveTo(int code) {
        position = code;
        nextInputTick = position == end ? Integer.MAX_VALUE : match.ticks() + codes.waitAt(position);
    }

    public boolean isFinished() {
        return match.isOver() || (match.ticks() >= replay.ticks() && position == end);
    }

    public void runToEnd() {
        runTo(replay.ticks());
    }

    /** Plays on to a tick. The last one includes the inputs that follow it. */
    public void runTo(int tick) {
        IntConsumer receiver = match::apply;
        while (!isFinished() && (match.ticks() < tick || tick >= replay.ticks())) {
            step(receiver);
        }
    }

    /** Plays one tick. The receiver must apply each input to the match. */
    public void step(IntConsumer receiver) {
        InputFeed.drain(this, receiver);
        if (!isFinished()) {
            match.tick();
        }
    }

    public boolean reachedRecordedResult() {
        return position == end
                && match.ticks() == replay.ticks()
                && match.hash() == replay.hash
                && match.game(0).stats().score() == replay.score();
    }
}
