package dev.wallkick.firmware.internal.play;

import dev.wallkick.firmware.engine.Input;
import dev.wallkick.firmware.engine.InputSource;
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
}
