package dev.wallkick.sim.machine;

import dev.wallkick.firmware.cabinet.Launch;
import dev.wallkick.firmware.engine.Mode;
import dev.wallkick.firmware.play.bot.Turns;
import dev.wallkick.firmware.play.drill.Drill;
import dev.wallkick.firmware.play.drill.DrillFormat;
import dev.wallkick.firmware.play.drill.SearchAllowance;
import dev.wallkick.firmware.play.replay.Replay;
import dev.wallkick.firmware.text.BadInputException;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;

/**
 * What a cabinet shows each time that it is switched on.
 *
 * @param drillFile the file to read again when it is saved
 */
public record Programme(
        Launch launch, @Nullable Replay replay, @Nullable Path drillFile) {
    /** With no mode, the attract screens. The seed is that of the first game. */
    public static Programme of(@Nullable Mode mode, long seed) {
        return new Programme(Launch.of(mode, seed), null, null);
    }

    public static Programme of(Replay replay) {
        return new Programme(Launch.of(replay), replay, null);
    }

    public static Programme of(Drill drill) {
        return new Programme(Launch.of(drill), null, null);
    }

    /** Refuses a drill with no solution, as that cabinet would. */
    public static Programme ofDrill(Path file, Build build) throws BadInputException {
        Drill drill = DrillFormat.readSolvable(
                file, build.rules().kicks(), Turns.of(true, build.hasHalfTurns()), new SearchAllowance());
        return new Programme(Launch.of(drill), null, file);
    }

    /** The attract screens, leading to different pieces every time. */
    public static Programme attract() {
        return of(null, System.nanoTime());
    }
}
