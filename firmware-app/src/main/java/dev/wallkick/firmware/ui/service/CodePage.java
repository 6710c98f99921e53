package dev.wallkick.firmware.ui.service;

import dev.wallkick.firmware.engine.Match;
import dev.wallkick.firmware.ui.widget.Card;
import dev.wallkick.firmware.ui.widget.Offer;
import dev.wallkick.firmware.ui.widget.Page;
import dev.wallkick.firmware.visit.owner.ServiceCode;
import dev.wallkick.hal.Button;
import dev.wallkick.hal.Edge;
import java.util.ArrayList;
import java.util.List;

/** Takes the presses of a code. The panel shows how many there are, and never which. */
abstract class CodePage extends RawButtonsPage {
    static final int PATIENCE_TICKS = 10 * Match.TICKS_PER_SECOND;

    private static final int PIP = 2;
    private static final int MOST_PER_ROW = 4;

    final List<Button> presses = new ArrayList<>();
    /** Since the last press. */
    int idleTicks;

    /** Returns whether the edge was one more press of the code. */
    boolean count(int edge) {
        boolean counts = Edge.isPress(edge) && ServiceCode.mayUse(Edge.button(edge));
        if (counts) {
            presses.add(Edge.button(edge));
            idleTicks = 0;
        }
        return counts;
    }

    @Override
    public Offer offer() {
        return Offer.of(Offer.Kind.CODE);
    }

    /** The card until the first press, and then its picture over a pip for each. */
    void drawPresses(Page page, Card prompt) {
        if (presses.isEmpty()) {
            prompt.draw(page, "", ticks());
            return;
        }
        int size = Math.max(1, Math.min(page.width(), page.height()) / Page.WIDE * 2);
        int pitch = (PIP + 1) * size;
        int perRow = Math.min((page.width() + size) / pitch, MOST_PER_ROW);
        int pipRows = (ServiceCode.LONGEST + perRow - 1) / perRow * pitch - size;
        int picture = page.height() - pipRows > Signs.SIZE * size ? (Signs.SIZE + 1) * size : 0;
        int top = Math.max((page.height() - pipRows - picture) / 2, 0);
        if (picture > 0) {
            prompt.picture().draw(page, (page.width() - Signs.SIZE * size) / 2, top, size, 0);
        }
        int left = (page.width() - perRow * pitch + size) / 2;
        for (int pip = 0; pip < presses.size(); pip++) {
            int pipTop = top + picture + pip / perRow * pitch;
            page.fill(
                    left + pip % perRow * pitch,
                    pipTop,
                    PIP * size,
                    PIP * size,
                    page.theme().text());
        }
    }
}
