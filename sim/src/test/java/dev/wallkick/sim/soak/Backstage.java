package dev.wallkick.sim.soak;

import dev.wallkick.firmware.cabinet.Cabinet;
import dev.wallkick.firmware.ui.Flow;
import dev.wallkick.firmware.visit.Round;
import java.lang.reflect.Method;

/** Finds out who is playing what, which a cabinet has no other reason to tell. */
final class Backstage {
    private final Flow flow;
    private final Method round;

    Backstage(Cabinet cabinet) {
        try {
            round = Flow.class.getDeclaredMethod("round");
            round.setAccessible(true);
            flow = cabinet.flow();
        } catch (ReflectiveOperationException renamed) {
            throw new LinkageError(renamed.getMessage(), renamed);
        }
    }

    boolean wantsPowerOff() {
        return flow.wantsPowerOff();
    }

    /** Null unless a game is on show, from its countdown to its ending. */
    Round round() {
        try {
            return (Round) round.invoke(flow);
        } catch (ReflectiveOperationException failure) {
            throw new LinkageError(failure.getMessage(), failure);
        }
    }
}
