package dev.wallkick.firmware.store.value;

/**
 * The cabinet's counters, or one writer's share of them, whose credits may be negative.
 *
 * @param credits games paid for and not yet played
 * @param partPulses coin pulses towards the next credit
 * @param coins every coin pulse ever counted
 * @param plays every game ever ended
 * @param playTicks the length of all those games
 */
public record Ledger(int credits, int partPulses, long coins, long plays, long playTicks) {
    public static final Ledger ZERO = new Ledger(0, 0, 0, 0, 0);

    /** This ledger after the same changes as led from {@code before} to {@code after}. */
    public Ledger plusChange(Ledger before, Ledger after) {
        return new Ledger(
                credits + after.credits - before.credits,
                partPulses + after.partPulses - before.partPulses,
                coins + after.coins - before.coins,
                plays + after.plays - before.plays,
                playTicks + after.playTicks - before.playTicks);
    }

    public Ledger plus(Ledger gain) {
        return plusChange(ZERO, gain);
    }

    /** Two copies of a card can each spend the same credit, and then be joined. */
    public Ledger withoutDebt() {
        return new Ledger(Math.max(credits, 0), Math.max(partPulses, 0), coins, plays, playTicks);
    }
}
