package dev.wallkick.firmware.visit.owner;

import java.util.List;

/** The usual settings of an owner, with one thing changed. */
public final class Owners {
    private Owners() {}

    public static OperatorSettings charging(int pulsesPerCredit) {
        return of(false, pulsesPerCredit, 0, 0);
    }

    public static OperatorSettings of(boolean freePlay, int pulsesPerCredit, int dimSeconds, int sleepSeconds) {
        return new OperatorSettings(
                freePlay,
                pulsesPerCredit,
                dimSeconds,
                sleepSeconds,
                List.of(),
                OperatorSettings.DEFAULTS.refusedInitials(),
                List.of());
    }
}
