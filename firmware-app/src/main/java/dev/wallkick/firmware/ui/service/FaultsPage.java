package dev.wallkick.firmware.ui.service;

import static dev.wallkick.firmware.engine.Match.TICKS_PER_SECOND;

import dev.wallkick.firmware.render.canvas.Font;
import dev.wallkick.firmware.ui.widget.Card;
import dev.wallkick.firmware.ui.widget.Dialog;
import dev.wallkick.firmware.ui.widget.Page;
import java.util.List;

/** Shows one fault at a time: as a paragraph, a screenful at a time, or as one scrolling line on a narrow panel. */
final class FaultsPage extends Dialog {
    private static final int WIDTH_FOR_PARAGRAPH = 48;
    private static final int HEIGHT_FOR_PARAGRAPH = 26;
    private static final int HEADING_HEIGHT = Font.LINE + 2;
    private static final Card NO_FAULTS = new Card(Signs.TICK, "NO FAULTS");

    private final FaultList faults;
    private int chosen;
    private Card card = NO_FAULTS;
    private List<String> lines = List.of();

    FaultsPage(FaultList faults) {
        this.faults = faults;
    }

    @Override
    protected void moved(int step) {
        chosen = Math.floorMod(chosen + step, Math.max(faults.size(), 1));
    }

    @Override
    public void draw(Page page) {
        if (faults.size() == 0) {
            NO_FAULTS.draw(page, "", ticks());
            return;
        }
        int index = Math.min(chosen, faults.size() - 1);
        if (!card.label().equals(faults.get(index))) {
            card = new Card(Signs.WARNING, faults.get(index));
            lines = page.wrap(card.label());
        }
        if (page.width() < WIDTH_FOR_PARAGRAPH || page.height() < HEIGHT_FOR_PARAGRAPH) {
            card.draw(page, "FAULT", ticks(), index, faults.size());
            return;
        }
        page.line(
                page.compose().add("FAULT ").number(index + 1).add('/').number(faults.size()),
                1,
                page.theme().danger(),
                0);

        int rows = (page.height() - HEADING_HEIGHT) / Font.LINE;
        int first = ticks() / (rows * TICKS_PER_SECOND) % Math.max((lines.size() + rows - 1) / rows, 1) * rows;
        for (int row = 0; row < rows && first + row < lines.size(); row++) {
            page.line(
                    lines.get(first + row),
                    HEADING_HEIGHT + row * Font.LINE,
                    page.theme().text(),
                    0);
        }
    }
}
