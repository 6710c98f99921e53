package dev.wallkick.firmware.cabinet;

import dev.wallkick.firmware.engine.Mode;
import dev.wallkick.firmware.play.drill.Drill;
import dev.wallkick.firmware.play.replay.Replay;
import dev.wallkick.firmware.text.BadInputException;
import dev.wallkick.firmware.ui.Flow;
import org.jspecify.annotations.Nullable;

/** What a cabinet shows first. */
public interface Launch {
    Launch ATTRACT = flow -> {};

    void begin(Flow flow) throws BadInputException;

    /** A mode starts at once, on the Normal profile. A seed decides the pieces of the first game. */
    static Launch of(@Nullable Mode mode, @Nullable Long seed) {
        return flow -> {
            if (seed != null) {
                flow.seedNextGame(seed);
            }
            if (mode != null) {
                flow.start(mode);
            }
        };
    }

    static Launch of(Replay replay) {
        return flow -> flow.show(replay);
    }

    static Launch of(Drill drill) {
        return flow -> flow.start(drill);
    }
}
