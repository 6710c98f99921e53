package dev.wallkick.firmware.ui.service;

import static dev.wallkick.firmware.engine.Match.TICKS_PER_SECOND;

import dev.wallkick.firmware.ui.widget.Card;
import dev.wallkick.firmware.ui.widget.Offer;
import dev.wallkick.firmware.ui.widget.Page;
import dev.wallkick.firmware.visit.owner.ServiceCode;
import dev.wallkick.firmware.visit.owner.ServiceLock;
import dev.wallkick.hal.Button;
import java.util.List;
import java.util.function.Consumer;

/** Takes a new code twice, each time up to a pause, so that a slip cannot lock the owner out. */
final class NewCodePage extends RawButtonsPage {
    static final int PAUSE_TICKS = 3 * TICKS_PER_SECOND;

    private static final Card PROMPT =
            new Card(Signs.PADLOCK, "PRESS " + ServiceCode.SHORTEST + " TO " + ServiceCode.LONGEST + " BUTTONS");
    private static final Card AGAIN = new Card(Signs.PADLOCK, "AGAIN");

    private final ServiceLock lock;
    private final Consumer<Card> outcome;
    private final CodePresses presses = new CodePresses();
    private List<Button> first = List.of();

    NewCodePage(ServiceLock lock, Consumer<Card> outcome) {
        this.lock = lock;
        this.outcome = outcome;
    }

    @Override
    void edge(int edge) {
        if (presses.buttons.size() <= ServiceCode.LONGEST) {
            presses.take(edge);
        }
    }

    @Override
    protected void tick() {
        int count = presses.buttons.size();
        if (presses.tick() < (count == 0 ? UnlockPage.PATIENCE_TICKS : PAUSE_TICKS)) {
            return;
        }
        if (count == 0) {
            finish();
        } else if (first.isEmpty() && count >= ServiceCode.SHORTEST && count <= ServiceCode.LONGEST) {
            first = List.copyOf(presses.buttons);
            presses.clear();
        } else if (first.equals(presses.buttons)) {
            lock.set(first);
            outcome.accept(new Card(Signs.TICK, "LOCKED"));
        } else {
            String why = !first.isEmpty() ? "NOT THE SAME" : count < ServiceCode.SHORTEST ? "TOO SHORT" : "TOO LONG";
            outcome.accept(new Card(Signs.CROSS, why));
        }
    }

    @Override
    public Offer offer() {
        return Offer.of(Offer.Kind.CODE);
    }

    @Override
    public void draw(Page page) {
        presses.draw(page, first.isEmpty() ? PROMPT : AGAIN, ticks());
    }
}
