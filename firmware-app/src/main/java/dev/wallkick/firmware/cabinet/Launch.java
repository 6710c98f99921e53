package dev.wallkick.firmware.cabinet;

import dev.wallkick.firmware.engine.Mode;
import dev.wallkick.firmware.play.drill.Drill;
import dev.wallkick.firmware.play.replay.Replay;
import dev.wallkick.firmware.text.BadInputException;
import dev.wallkick.firmware.ui.Flow;
import org.jspecify.annotations.Nullable;

/** What a cabinet shows first. */
public final class Launch {
    public static final Launch ATTRACT = new Launch(null, null, null, null);

    private final @Nullable Mode mode;
    private final @Nullable Long seed;
    private final @Nullable Replay replay;
    private final @Nullable Drill drill;

    private Launch(@Nullable Mode mode, @Nullable Long seed, @Nullable Replay replay, @Nullable Drill drill) {
        this.mode = mode;
        this.seed = seed;
        this.replay = replay;
        this.drill = drill;
    }

    /** A mode starts at once, on the Normal profile. A seed decides the pieces of the first game. */
    public static Launch of(@Nullable Mode mode, @Nullable Long seed) {
        return new Launch(mode, seed, null, null);
    }

    public static Launch of(Replay replay) {
        return new Launch(null, null, replay, null);
    }

    public static Launch of(Drill drill) {
        return new Launch(null, null, null, drill);
    }

    void begin(Flow flow) throws BadInputException {
        if (seed != null) {
            flow.seedNextGame(seed);
        }
        if (mode != null) {
            flow.start(mode);
        } else if (replay != null) {
            flow.show(replay);
        } else if (drill != null) {
            flow.start(drill);
        }
    }
}
