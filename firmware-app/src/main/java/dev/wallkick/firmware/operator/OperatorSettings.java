package dev.wallkick.firmware.operator;

/**
 * The config's {@code [operator]} table.
 *
 * @param pulsesPerCredit 1 to {@link #MAX_PULSES_PER_CREDIT}
 * @param dimAfterSeconds idle time before the panel dims; 0 is never
 * @param sleepAfterSeconds idle time before the panel goes dark; 0 is never
 */
public record OperatorSettings(boolean freePlay, int pulsesPerCredit, int dimAfterSeconds, int sleepAfterSeconds) {
    public static final int MAX_PULSES_PER_CREDIT = 20;
    public static final int MAX_IDLE_SECONDS = 86_400;
    public static final OperatorSettings DEFAULTS = new OperatorSettings(true, 1, 600, 1800);
}
