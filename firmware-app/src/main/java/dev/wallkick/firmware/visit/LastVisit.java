package dev.wallkick.firmware.visit;

import dev.wallkick.firmware.engine.Match;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The choices and the tally of the latest game, which are offered again for a while after its players have gone. */
public final class LastVisit {
    private static final int KEPT_TICKS = 3 * 60 * Match.TICKS_PER_SECOND;

    private @Nullable Round latest;
    private @Nullable Selection kept;
    private int ticksLeft;

    /** Drills, a tournament's games and those started from the command line leave nothing to offer. */
    public void began(Round round) {
        forget();
        latest = round.lesson == null && round.selection.fixture() == null && round.timesOut ? round : null;
    }

    /** Nothing is kept of a visit that played just what a stranger gets. */
    public void ended(Selection usual) {
        if (latest != null) {
            Selection next = latest.next();
            boolean special = !next.mode().equals(usual.mode())
                    || next.profile() != usual.profile()
                    || next.rival() != usual.rival()
                    || next.level() + next.wins().first() + next.wins().second() > 0
                    || !next.nameOf(0).isEmpty();
            kept = special ? next : null;
            ticksLeft = KEPT_TICKS;
            latest = null;
        }
    }

    public void forget() {
        latest = null;
        kept = null;
    }

    public void tick() {
        if (kept != null && --ticksLeft <= 0) {
            kept = null;
        }
    }

    /** Nothing, if it has a name that the owner has since taken out of those known. */
    public @Nullable Selection offer(List<String> known) {
        for (int player = 0; player < 2 && kept != null; player++) {
            if (!kept.nameOf(player).isEmpty() && !known.contains(kept.nameOf(player))) {
                return null;
            }
        }
        return kept;
    }
}
