package dev.wallkick.firmware.ui.service;

import static dev.wallkick.firmware.engine.Match.TICKS_PER_SECOND;

import dev.wallkick.firmware.ui.widget.Card;
import dev.wallkick.firmware.ui.widget.Page;
import dev.wallkick.firmware.visit.owner.ServiceLock;
import dev.wallkick.hal.Edge;
import org.jspecify.annotations.Nullable;

/** Stands in front of a locked menu, and finishes only for the right code. Any other way out closes the menu. */
final class UnlockPage extends CodePage {
    static final int VERDICT_TICKS = TICKS_PER_SECOND;

    private static final Card PROMPT = new Card(Signs.PADLOCK, "CODE?");
    private static final Card RIGHT = new Card(Signs.TICK, "OK");
    private static final Card WRONG = new Card(Signs.CROSS, "WRONG");

    private final ServiceLock lock;
    private final Runnable closeMenu;
    private final Card wait;
    private @Nullable Card verdict;
    private boolean touched;

    UnlockPage(ServiceLock lock, Runnable closeMenu) {
        this.lock = lock;
        this.closeMenu = closeMenu;
        wait = new Card(
                Signs.HOURGLASS,
                "WAIT",
                " S",
                text -> text.number((lock.ticksToWait() + TICKS_PER_SECOND - 1) / TICKS_PER_SECOND));
    }

    @Override
    void edge(int edge) {
        touched |= Edge.isPress(edge);
        if (verdict == null && lock.ticksToWait() == 0 && count(edge) && presses.size() >= lock.length()) {
            verdict = lock.tryCode(presses) ? RIGHT : WRONG;
        }
    }

    @Override
    @SuppressWarnings("ReferenceEquality") // The verdicts are constants.
    protected void tick() {
        // With no service switch the only way here is a restart, so leaving now would shut the owner out for good.
        if (!touched && lock.isWaitingFromStart()) {
            return;
        }
        idleTicks++;
        if (verdict == RIGHT && idleTicks >= VERDICT_TICKS) {
            finish();
        } else if (idleTicks >= (verdict == null ? PATIENCE_TICKS : VERDICT_TICKS)) {
            closeMenu.run();
        }
    }

    @Override
    public void draw(Page page) {
        if (verdict != null) {
            verdict.draw(page, "", 0);
        } else if (lock.ticksToWait() > 0) {
            wait.draw(page, "", ticks());
        } else {
            drawPresses(page, PROMPT);
        }
    }
}
