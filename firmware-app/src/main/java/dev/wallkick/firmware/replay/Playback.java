package dev.wallkick.firmware.replay;

import dev.wallkick.firmware.engine.Input;
import dev.wallkick.firmware.engine.InputSource;
import dev.wallkick.firmware.engine.Match;
import dev.wallkick.firmware.internal.play.InputFeed;
import java.util.function.IntConsumer;

/** Plays a replay into a match of its own. Before each tick, check {@link #isFinished}. */
public final class Playback implements InputSource {
    private final Replay replay;
    private final byte[] inputs;
    private final Match match;
    private int position;
    private int lastInputTick;

    public Playback(Replay replay) {
        this.replay = replay;
        this.inputs = replay.inputs();
        this.match = new Match(replay.setup());
    }

    public Match match() {
        return match;
    }

    @Override
    public int nextInput() {
        if (position == inputs.length || lastInputTick + InputCode.waitAt(inputs, position) > match.ticks()) {
            return Input.NONE;
        }
        int player = InputCode.playerAt(inputs, position);
        int action = InputCode.actionAt(inputs, position);
        position += InputCode.length(inputs, position);
        lastInputTick = match.ticks();
        return Input.of(player, action, !match.game(player).controls().isHeld(action));
    }

    public boolean isFinished() {
        return match.isOver() || (match.ticks() >= replay.ticks() && position == inputs.length);
    }

    public void runToEnd() {
        IntConsumer receiver = match::apply;
        while (!isFinished()) {
            InputFeed.drain(this, receiver);
            if (!isFinished()) {
                match.tick();
            }
        }
    }

    public boolean reachedRecordedResult() {
        return position == inputs.length
                && match.ticks() == replay.ticks()
                && match.hash() == replay.hash()
                && match.game(0).stats().score() == replay.score();
    }
}
