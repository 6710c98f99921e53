package dev.wallkick.firmware.visit.owner;

import dev.wallkick.firmware.store.Store;

/** Turns coin pulses into credits, and credits into games. Both are saved as they change. */
public final class Coins {
    private final Store store;
    private final Adjustments adjustments;

    public Coins(Store store, Adjustments adjustments) {
        this.store = store;
        this.adjustments = adjustments;
    }

    public boolean isFreePlay() {
        return adjustments.freePlay.isOn();
    }

    public int credits() {
        return store.ledger().credits();
    }

    /** Pulses received towards the next credit. */
    public int partPulses() {
        return store.ledger().partPulses();
    }

    public int pulsesPerCredit() {
        return adjustments.pulsesPerCredit.number();
    }

    /** Takes one pulse, on any screen. In free play it is only audited. */
    public void pulse() {
        if (isFreePlay()) {
            store.countFreePulse();
        } else {
            store.countPaidPulse(pulsesPerCredit());
        }
    }

    public boolean canPay(int players) {
        return isFreePlay() || credits() >= players;
    }

    /** Takes one credit for each player. If there are too few it takes none, and returns false. */
    public boolean pay(int players) {
        boolean affordable = canPay(players);
        if (affordable && !isFreePlay()) {
            store.addCredits(-players);
        }
        return affordable;
    }
}
