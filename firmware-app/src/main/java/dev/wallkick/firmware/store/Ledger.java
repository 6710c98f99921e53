package dev.wallkick.firmware.store;

/**
 * The cabinet's counters.
 *
 * @param credits games paid for and not yet played
 * @param partPulses coin pulses towards the next credit
 * @param coins every coin pulse ever counted
 * @param plays every game ever ended
 * @param playTicks the length of all those games
 */
public record Ledger(int credits, int partPulses, long coins, long plays, long playTicks) {
    static final Ledger ZERO = new Ledger(0, 0, 0, 0, 0);

    /** No counter goes below zero. */
    public Ledger {
        credits = Math.max(credits, 0);
        partPulses = Math.max(partPulses, 0);
        coins = Math.max(coins, 0);
        plays = Math.max(plays, 0);
        playTicks = Math.max(playTicks, 0);
    }

    /** This ledger after the same changes as led from {@code before} to {@code after}. */
    Ledger plusChange(Ledger before, Ledger after) {
        return new Ledger(
                credits + after.credits - before.credits,
                partPulses + after.partPulses - before.partPulses,
                coins + after.coins - before.coins,
                plays + after.plays - before.plays,
                playTicks + after.playTicks - before.playTicks);
    }

    Ledger plus(Ledger gain) {
        return plusChange(ZERO, gain);
    }
}
