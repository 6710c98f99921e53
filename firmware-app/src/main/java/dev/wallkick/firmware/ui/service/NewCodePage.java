package dev.wallkick.firmware.ui.service;

import static dev.wallkick.firmware.engine.Match.TICKS_PER_SECOND;

import dev.wallkick.firmware.ui.widget.Card;
import dev.wallkick.firmware.ui.widget.Page;
import dev.wallkick.firmware.visit.owner.ServiceCode;
import dev.wallkick.firmware.visit.owner.ServiceLock;
import dev.wallkick.hal.Button;
import java.util.List;
import java.util.function.Consumer;

/** Takes a new code twice, each time up to a pause, so that a slip cannot lock the owner out. */
final class NewCodePage extends CodePage {
    static final int PAUSE_TICKS = 3 * TICKS_PER_SECOND;

    private static final Card PROMPT =
            new Card(Signs.PADLOCK, "PRESS " + ServiceCode.SHORTEST + " TO " + ServiceCode.LONGEST + " BUTTONS");
    private static final Card AGAIN = new Card(Signs.PADLOCK, "AGAIN");

    private final ServiceLock lock;
    private final Consumer<Card> outcome;
    private List<Button> first = List.of();

    NewCodePage(ServiceLock lock, Consumer<Card> outcome) {
        this.lock = lock;
        this.outcome = outcome;
    }

    @Override
    void edge(int edge) {
        if (presses.size() <= ServiceCode.LONGEST) {
            count(edge);
        }
    }

    @Override
    protected void tick() {
        int count = presses.size();
        if (++idleTicks < (count == 0 ? PATIENCE_TICKS : PAUSE_TICKS)) {
            return;
        }
        if (count == 0) {
            finish();
        } else if (first.isEmpty() && count >= ServiceCode.SHORTEST && count <= ServiceCode.LONGEST) {
            first = List.copyOf(presses);
            presses.clear();
            idleTicks = 0;
        } else if (first.equals(presses)) {
            lock.set(first);
            outcome.accept(new Card(Signs.TICK, "LOCKED"));
        } else {
            String why = !first.isEmpty() ? "NOT THE SAME" : count < ServiceCode.SHORTEST ? "TOO SHORT" : "TOO LONG";
            outcome.accept(new Card(Signs.CROSS, why));
        }
    }

    @Override
    public void draw(Page page) {
        drawPresses(page, first.isEmpty() ? PROMPT : AGAIN);
    }
}
