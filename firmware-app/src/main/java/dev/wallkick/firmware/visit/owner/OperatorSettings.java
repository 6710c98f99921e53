package dev.wallkick.firmware.visit.owner;

import dev.wallkick.hal.Button;
import java.util.List;

/**
 * The config's {@code [operator]} table.
 *
 * @param pulsesPerCredit 1 to {@link #MAX_PULSES_PER_CREDIT}
 * @param dimAfterSeconds idle time before the panel dims; 0 is never
 * @param sleepAfterSeconds idle time before the panel goes dark; 0 is never
 * @param serviceCode the presses that open the service menu; none for no lock
 * @param refusedInitials in capitals
 * @param openingHours minutes since midnight, in pairs of opening and closing; none for always open
 */
public record OperatorSettings(
        boolean freePlay,
        int pulsesPerCredit,
        int dimAfterSeconds,
        int sleepAfterSeconds,
        List<Button> serviceCode,
        List<String> refusedInitials,
        List<Integer> openingHours) {
    public static final String HOURS_IGNORED = "The time is not known, so opening_hours is ignored until it is.";
    public static final int MAX_PULSES_PER_CREDIT = 20;
    public static final int MAX_IDLE_SECONDS = 86_400;

    private static final List<String> USUALLY_REFUSED = List.of(
            "ASS", "CNT", "COK", "CUM", "DIC", "DIK", "FAG", "FCK", "FUC", "FUK", "JIZ", "KKK", "NIG", "SEX", "TIT");

    public static final OperatorSettings DEFAULTS =
            new OperatorSettings(true, 1, 600, 1800, List.of(), USUALLY_REFUSED, List.of());
}
