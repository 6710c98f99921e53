package dev.wallkick.firmware.ui.game;

import dev.wallkick.firmware.render.canvas.Colours;
import dev.wallkick.firmware.ui.screen.ScreenContext;
import dev.wallkick.firmware.visit.Round;
import dev.wallkick.firmware.visit.Selection;
import dev.wallkick.firmware.visit.controls.MenuKey;
import dev.wallkick.firmware.visit.controls.Profile;
import dev.wallkick.hal.Button;

/**
 * A screen that follows a game, when the buttons may still be mashed. A press that it does not take is answered all the
 * same, by a light that hops along the foot of the panel.
 */
abstract class AfterGameScreen extends RoundScreen {
    /** Fast mashing leaves no gap this long. */
    static final int QUIET_TICKS = SECOND / 3;

    /** Nor does a slow, steady thumping leave one this long. */
    static final int CALM_TICKS = SECOND;

    private static final int ANSWER_TICKS = 2 * SECOND / 3;
    private static final int PLACES = 4;

    private int startTicks;
    private int refusals;
    private int refusedAt = -ANSWER_TICKS;

    AfterGameScreen(ScreenContext context, String name, Round round) {
        super(context, name, round);
    }

    /** Returns whether the press did anything. */
    boolean takes(MenuKey key) {
        return false;
    }

    void drawPage() {
        super.draw();
    }

    /** Call it every tick. It returns true once a Pro who has topped out has held Start, and so begun the next game. */
    final boolean restarts() {
        Selection chosen = round.selection;
        startTicks = buttons.isDown(chosen.seat(), Button.START) ? startTicks + 1 : 0;
        boolean restarts = startTicks == SECOND / 2
                && chosen.profile() == Profile.PRO
                && chosen.people() == 1
                && chosen.fixture() == null
                && round.match.game(0).isToppedOut()
                && coins.canPay(1);
        if (restarts) {
            go.game(round.next());
        }
        return restarts;
    }

    /** Goes back to the results, unless the buttons are being mashed. Returns whether it did. */
    final boolean reviews() {
        boolean meant = buttons.idleTicks() >= QUIET_TICKS;
        if (meant) {
            go.review(round);
        }
        return meant;
    }

    @Override
    protected void press(int seat, Button button, MenuKey key) {
        if (!round.selection.includes(seat) || !takes(key)) {
            refusals++;
            refusedAt = age();
        }
    }

    @Override
    public final void draw() {
        drawPage();
        if (age() - refusedAt < ANSWER_TICKS) {
            int rows = page.isRoomy() ? 2 : 1;
            int width = page.width() / PLACES;
            page.fill(0, page.height() - rows, page.width(), rows, Colours.BLACK);
            page.fill(
                    refusals % PLACES * (page.width() - width) / (PLACES - 1),
                    page.height() - rows,
                    width,
                    rows,
                    page.theme().highlight());
        }
    }
}
