package dev.wallkick.firmware.ui.game;

import dev.wallkick.firmware.sound.Cue;
import dev.wallkick.firmware.ui.screen.ScreenContext;
import dev.wallkick.firmware.ui.widget.Booklet;
import dev.wallkick.firmware.visit.Round;
import dev.wallkick.firmware.visit.controls.MenuKey;
import dev.wallkick.hal.Button;

/**
 * The figures of the game just ended. The main ones pass by themselves, and Left and Right turn to the rest. No press
 * counts until the outcome has been seen.
 */
public final class ResultsScreen extends AfterGameScreen {
    private static final int SHORTEST = 6 * SECOND;

    /** With the banner before it and the offer after it, a game with no name to enter is gone within 20 s. */
    private static final int LONGEST_UNNAMED = 19 * SECOND / 2;

    private static final int BROWSING_TICKS = 9 * SECOND;

    private final Booklet leaves;
    private final ResultsReport report;
    private int endsAt;
    private boolean browsing;

    public ResultsScreen(ScreenContext context, Round round) {
        super(context, "results", round);
        leaves = new Booklet(page);
        report = round.match.players() == 2
                ? new VersusReport(page, round, leaves)
                : new SoloReport(page, sound, round, leaves);
        int reading = Math.max(SHORTEST, leaves.readingTicks(report.mainLeaves));
        endsAt = round.earnsName() || round.selection.people() == 2 ? reading : Math.min(reading, LONGEST_UNNAMED);
    }

    @Override
    boolean takes(int seat, Button button, MenuKey key) {
        if (age() < report.outcomeTicks || key == MenuKey.NONE) {
            return false;
        }
        if (key.isChoosing() && leaves.size() > 1 && (buttons.idleTicks() >= QUIET_TICKS || browsing)) {
            browsing = true;
            leaves.turn(key.step());
            endsAt = age() + BROWSING_TICKS;
            sound.play(Cue.MENU_MOVE);
            return true;
        }
        if (!key.isChoosing() && buttons.idleTicks() >= QUIET_TICKS) {
            go.afterResults(round);
            return true;
        }
        return false;
    }

    @Override
    public void tick() {
        leaves.tick(report.mainLeaves);
        report.tick(age());
        if (age() >= endsAt) {
            go.afterResults(round);
        }
    }

    @Override
    void drawPage() {
        leaves.draw();
    }
}
