package dev.wallkick.firmware.ui.game;

import dev.wallkick.firmware.ui.screen.ScreenContext;
import dev.wallkick.firmware.visit.Round;
import dev.wallkick.firmware.visit.controls.MenuKey;
import org.jspecify.annotations.Nullable;

/**
 * The figures of the game just ended. The main ones pass by themselves, and Left and Right turn to the rest at any time.
 * No press leaves until the outcome has been seen.
 */
public final class ResultsScreen extends AfterGameScreen {
    private static final int SHORTEST = 6 * SECOND;

    /** With the banner before it and the offer after it, a game with no name to enter is gone within 20 s. */
    private static final int LONGEST_UNNAMED = 19 * SECOND / 2;

    private static final int BROWSING_TICKS = 15 * SECOND;

    private final ResultsReport report;
    private final Runnable leave;

    /** A second look begins after the count and the fanfare. */
    private final int headStart;

    private int endsAt;

    /** @param back where a second look ends, or null for the first */
    public ResultsScreen(ScreenContext context, Round round, @Nullable Runnable back) {
        super(context, "results", round);
        leave = back == null ? () -> go.moveOn(round) : back;
        report = show(round.match.players() == 2 ? new VersusReport(page, round) : new SoloReport(page, sound, round));
        headStart = back == null ? 0 : report.outcomeTicks;
        report.reach(headStart);
        int reading = report.readingTicks();
        endsAt = back != null || round.earnsName() || round.selection.people() == 2
                ? Math.max(reading, back == null ? LONGEST_UNNAMED : BROWSING_TICKS)
                : Math.max(SHORTEST, Math.min(reading, LONGEST_UNNAMED));
    }

    /** Mashing turns the leaves too, but neither leaves nor keeps them on show. */
    @Override
    boolean takes(MenuKey key) {
        boolean meant = buttons.idleTicks() >= QUIET_TICKS;
        if (key.isChoosing() && report.size() > 1) {
            choose(report, key);
            endsAt = meant ? Math.max(endsAt, age() + BROWSING_TICKS) : endsAt;
            return true;
        }
        boolean leaving = meant && !key.isChoosing() && key != MenuKey.NONE && headStart + age() >= report.outcomeTicks;
        if (leaving) {
            leave.run();
        }
        return leaving;
    }

    @Override
    protected void tick() {
        report.reach(headStart + age());
        if (!restarts() && age() >= endsAt) {
            leave.run();
        }
    }
}
