package dev.wallkick.firmware.store.tournament;

import java.util.List;

/**
 * Two names' match in a tournament.
 *
 * <p>In a knockout round 0 is the final, and a bout is fed by slots {@code 2 * slot} and {@code 2 * slot + 1} of the
 * round whose number is one higher. A side with no such bout had a bye. When the winner stays on, rounds count up from
 * 0, and the slot is the bout's number.
 *
 * @param first empty until it is known, as is {@code second}
 * @param winner empty while the bout is open
 * @param passed whether the loser was passed over
 * @param games the ids of those that stand, draws and single turns included
 */
public record Bout(
        int round,
        int slot,
        String first,
        String second,
        int firstWins,
        int secondWins,
        String winner,
        boolean passed,
        List<Long> games) {
    /** Empty while the bout is open. */
    public String loser() {
        return winner.isEmpty() ? "" : winner.equals(first) ? second : first;
    }
}
