package dev.wallkick.sim.soak;

import static dev.wallkick.sim.soak.Tally.check;

import dev.wallkick.firmware.store.Store;
import dev.wallkick.firmware.store.value.Ledger;
import dev.wallkick.firmware.visit.Round;

/**
 * Every coin is audited and buys its share of a credit. A game costs a credit a person, which comes back if it never
 * begins, and a visit to the drills or to practice costs one.
 */
final class CoinCheck {
    private long inserted;
    private Ledger before;
    private String screenBefore;

    /** A game that has been paid for and has not begun. */
    private Round waiting;

    void booted(Store store) {
        before = store.ledger();
        inserted = before.coins();
        screenBefore = "";
        waiting = null;
    }

    void inserted() {
        inserted++;
    }

    void checkAllCounted(Store store) {
        check(store.ledger().coins() == inserted, "%d coins went in, but the audit has %s", inserted, store.ledger());
    }

    @SuppressWarnings("ReferenceEquality") // A ledger that changes is a new one.
    void afterStep(Store store, String screen, Round round, boolean inService) {
        Round nowWaiting = (screen.equals("countdown") || screen.equals("pause")) && !round.hasBegun() ? round : null;
        int refunded = waiting == null || waiting.hasBegun() ? 0 : waiting.selection.people();
        int due = (nowWaiting == null ? 0 : nowWaiting.selection.people()) - refunded + (beginsVisit(screen) ? 1 : 0);
        Ledger now = store.ledger();
        if (!inService && (due != 0 || now != before)) {
            int price = Integer.parseInt(store.setting("pulses_per_credit", "" + Build.PULSES_PER_CREDIT));
            boolean free = store.setting("free_play", "off").equals("on");
            long paidIn = free ? 0 : now.coins() - before.coins();
            long spent = worth(before, price) + paidIn - worth(now, price);
            check(
                    spent == (free ? 0 : (long) due * price),
                    "from %s to %s, %d credits were due, but %s became %s",
                    screenBefore,
                    screen,
                    due,
                    before,
                    now);
        }
        before = now;
        screenBefore = screen;
        waiting = nowWaiting;
    }

    private boolean beginsVisit(String screen) {
        return (screen.equals("drill-intro") && !screenBefore.startsWith("drill-"))
                || (screen.startsWith("practice") && !screenBefore.startsWith("practice"));
    }

    private static long worth(Ledger ledger, int price) {
        return (long) ledger.credits() * price + ledger.partPulses();
    }
}
