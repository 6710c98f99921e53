package dev.wallkick.firmware.ui.service;

import static dev.wallkick.firmware.engine.Match.TICKS_PER_SECOND;

import dev.wallkick.firmware.ui.widget.Card;
import dev.wallkick.firmware.ui.widget.Page;

/** Says when the plug may be pulled, and then goes dark. Nothing calls the switching off back. */
final class GoodbyePage extends RawButtonsPage {
    static final int SHOWN_TICKS = 6 * TICKS_PER_SECOND;

    private static final Card CARD = new Card(Signs.POWER, "UNPLUG IN", " S", text -> text.number(60));

    boolean hasBeenRead() {
        return ticks() >= SHOWN_TICKS;
    }

    @Override
    void edge(int edge) {}

    /** Only where there is no power to switch off, as in the simulator, does a press get this far. */
    @Override
    boolean leavesOnServiceSwitch() {
        return hasBeenRead();
    }

    @Override
    public void draw(Page page) {
        if (!hasBeenRead()) {
            CARD.draw(page, "", ticks());
        }
    }
}
