package dev.wallkick.firmware.store;

import java.util.ArrayList;
import java.util.List;

/**
 * The counters, and whose they are. A state folder has an origin, and remembers how much it has taken in from each
 * other origin, so that joining the same file twice, or an older one, counts nothing twice.
 *
 * @param origin {@link #NO_ORIGIN} until something has happened
 * @param joined the parts of the total's audits that were counted elsewhere
 */
record Accounts(Ledger total, long origin, List<Share> joined) {
    static final long NO_ORIGIN = 0;
    static final int MOST_JOINED = 100;
    static final Accounts NONE = new Accounts(Ledger.ZERO, NO_ORIGIN, List.of());

    /** Its ledger has audits, and no credits. */
    record Share(long origin, Ledger audits) {}

    Accounts withTotal(Ledger changed) {
        return new Accounts(changed, origin, joined);
    }

    boolean knows(long other) {
        for (Share share : shares()) {
            if (share.origin() == other) {
                return true;
            }
        }
        return false;
    }

    /** Takes in what the others have counted beyond what is known of them, and the credits of a stranger. */
    Accounts joinedWith(Accounts others) {
        Ledger sum = knows(others.origin)
                ? total
                : total.plus(new Ledger(others.total.credits(), others.total.partPulses(), 0, 0, 0));
        List<Share> taken = new ArrayList<>(joined);
        for (Share share : others.shares()) {
            Ledger known = auditsOf(share.origin());
            Ledger gain = Ledger.ZERO.plusChange(known, share.audits());
            sum = sum.plus(gain);
            if (share.origin() != origin) {
                taken.removeIf(earlier -> earlier.origin() == share.origin());
                taken.add(new Share(share.origin(), known.plus(gain)));
            }
        }
        return new Accounts(sum, origin, Records.lastOf(taken, MOST_JOINED));
    }

    private Ledger auditsOf(long other) {
        for (Share share : shares()) {
            if (share.origin() == other) {
                return share.audits();
            }
        }
        return Ledger.ZERO;
    }

    private List<Share> shares() {
        Ledger own = new Ledger(0, 0, total.coins(), total.plays(), total.playTicks());
        for (Share share : joined) {
            own = own.plusChange(share.audits(), Ledger.ZERO);
        }
        List<Share> shares = new ArrayList<>(joined);
        shares.add(new Share(origin, own));
        return shares;
    }
}
