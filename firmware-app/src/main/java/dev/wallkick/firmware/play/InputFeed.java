package dev.wallkick.firmware.play;

import dev.wallkick.firmware.engine.Input;
import dev.wallkick.firmware.engine.InputSource;
import dev.wallkick.firmware.engine.Match;
import dev.wallkick.firmware.engine.rules.Action;
import java.util.function.IntConsumer;

/** Hands a match the inputs of a bot, a demonstration or a replay. */
public final class InputFeed {
    private InputFeed() {}

    /** Passes on all that is due before the coming tick. In the frame loop, keep the receiver in a field. */
    public static void drain(InputSource source, IntConsumer receiver) {
        for (int input = source.nextInput(); input != Input.NONE; input = source.nextInput()) {
            receiver.accept(input);
        }
    }

    /** Lets go of the first player's buttons, and ticks until they have a piece in play or the match is over. */
    public static void awaitPiece(Match match) {
        for (int action = 0; action < Action.COUNT; action++) {
            match.apply(Input.of(0, action, false));
        }
        while (!match.game(0).hasPiece() && !match.isOver()) {
            match.tick();
        }
    }
}
