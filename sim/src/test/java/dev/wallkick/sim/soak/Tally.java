package dev.wallkick.sim.soak;

import java.util.EnumMap;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;

/** What a simulation has covered, so that a run that checked nothing cannot pass for a clean one. */
final class Tally {
    enum Count {
        VISITS,
        SERVICE_VISITS,
        PRESSES,
        PRESSES_FOUND_IN_REPLAYS,
        COINS,
        GAMES,
        GAMES_FOUND_KEPT,
        SCORES_FOUND_IN_TABLES,
        TOURNAMENTS_BEGUN,
        TOURNAMENT_GAMES,
        SAVES_READ_BACK,
        STALLS,
        STUCK_SWITCHES,
        DISPLAY_FAULTS,
        DISK_FAULTS,
        POWER_CUTS,
        POWER_CUTS_IN_A_WRITE,
        CLEAN_RESTARTS,
        TICKS,
        TICKS_AWAKE,
        TICKS_IN_PLAY
    }

    final Set<String> screens = new TreeSet<>();

    /** How often each kind of game and each doing of the owner's came up. */
    final Map<String, Integer> seen = new TreeMap<>();

    private final long[] counts = new long[Count.values().length];

    void add(Count count, long more) {
        counts[count.ordinal()] += more;
    }

    void add(Count count) {
        add(count, 1);
    }

    void saw(String what) {
        seen.merge(what, 1, Integer::sum);
    }

    long get(Count count) {
        return counts[count.ordinal()];
    }

    Map<Count, Long> counts() {
        Map<Count, Long> all = new EnumMap<>(Count.class);
        for (Count count : Count.values()) {
            all.put(count, get(count));
        }
        return all;
    }

    /** AssertJ is left out of the long run, whose heap is small. */
    @SuppressWarnings("AnnotateFormatMethod") // The annotation is not on the class path.
    static void check(boolean holds, String format, Object... facts) {
        if (!holds) {
            throw new AssertionError(format.formatted(facts));
        }
    }
}
