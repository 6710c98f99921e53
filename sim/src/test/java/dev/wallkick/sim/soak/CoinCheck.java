package dev.wallkick.sim.soak;

import static dev.wallkick.sim.soak.Tally.check;

import dev.wallkick.firmware.store.Ledger;
import dev.wallkick.firmware.store.Store;
import java.util.Set;

/** Every coin is audited and buys its share of a credit, and a credit is taken only for a game. */
final class CoinCheck {
    private static final Set<String> PAID_SCREENS = Set.of("countdown", "drill-intro");

    private long inserted;
    private Ledger before;

    void booted(Store store) {
        before = store.ledger();
        inserted = before.coins();
    }

    void inserted() {
        inserted++;
    }

    void checkAllCounted(Store store) {
        check(store.ledger().coins() == inserted, "%d coins went in, but the audit has %s", inserted, store.ledger());
    }

    void afterStep(Store store, String screen, boolean inService) {
        Ledger now = store.ledger();
        if (!inService && !now.equals(before)) {
            int price = Integer.parseInt(store.setting("pulses_per_credit", "" + Build.PULSES_PER_CREDIT));
            boolean free = store.setting("free_play", "off").equals("on");
            long paidIn = free ? 0 : now.coins() - before.coins();
            long spent = worth(before, price) + paidIn - worth(now, price);
            boolean boughtGame = spent == price && PAID_SCREENS.contains(screen);
            check(spent == 0 || boughtGame, "on %s, %s became %s", screen, before, now);
        }
        before = now;
    }

    private static long worth(Ledger ledger, int price) {
        return (long) ledger.credits() * price + ledger.partPulses();
    }
}
