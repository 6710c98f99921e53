package dev.wallkick.firmware.ui.tournament;

import static dev.wallkick.firmware.ui.screen.Screen.SECOND;

import dev.wallkick.firmware.render.canvas.Colours;
import dev.wallkick.firmware.render.canvas.Font;
import dev.wallkick.firmware.ui.widget.Booklet;
import dev.wallkick.firmware.ui.widget.Fireworks;
import dev.wallkick.firmware.ui.widget.NameSigns;
import dev.wallkick.firmware.ui.widget.Page;
import dev.wallkick.firmware.ui.widget.Picture;
import dev.wallkick.firmware.ui.widget.Sprites;
import java.util.List;

/** The first three on their steps, or on a small panel the cup and then one to a leaf. Two may share third place. */
public final class Podium extends Booklet {
    private static final int WIDTH_FOR_STEPS = 48;
    private static final int ROWS_FOR_STEPS = 32;
    private static final int WIDEST_STEP = 38;
    private static final String[] PLACES = {"1", "2", "3", "3"};

    private final List<String> names;
    private final Fireworks fireworks;

    public Podium(Page page, List<String> names) {
        super(page);
        this.names = names;
        fireworks = new Fireworks(page);
        if (page.width() >= WIDTH_FOR_STEPS && page.height() >= ROWS_FOR_STEPS) {
            add(8 * SECOND, this::drawSteps);
            return;
        }
        add(SECOND, ticks -> Sprites.CUP.drawAlone(page, NameSigns.room(page), ticks));
        for (int index = 0; index < names.size(); index++) {
            String place = PLACES[index];
            String name = names.get(index);
            int ink = medal(index);
            add(
                    (index == 0 ? 4 : 2) * SECOND,
                    ticks -> NameSigns.signed(page, place, page.theme().accent(), name, ink, ticks));
        }
    }

    private void drawSteps(int ticks) {
        int width = Math.min(WIDEST_STEP, page.width() / 3);
        int middle = (page.width() - width) / 2;
        int rise = page.isRoomy() ? Page.BOLD : 3;
        for (int place = 0; place < Math.min(3, names.size()); place++) {
            int left = middle + (place == 0 ? 0 : place == 1 ? -width : width);
            int height = (page.isRoomy() ? 9 : 7) + (2 - place) * rise;
            int top = page.height() - height;
            page.fill(left, top, width - 1, height, Colours.scale(medal(place), Colours.FULL / 2));
            page.write(PLACES[place], left, top + 1, width - 1, Math.min(height - 2, 10), Colours.BLACK, 0);
            int rows = Math.max(
                    Font.HEIGHT, page.heightOf("AAA", width - 1, place == 0 && page.isRoomy() ? 14 : Page.BOLD));
            for (int index = place; index < (place == 2 ? names.size() : place + 1); index++) {
                top -= rows + 2;
                NameSigns.across(page, names.get(index), left, top, width - 1, rows, medal(place));
            }
            int cell = Math.min(3, (top - 1) / Picture.CELLS);
            if (place == 0 && cell > 0) {
                int side = cell * Picture.CELLS;
                Sprites.CUP.draw(page, left + (width - side) / 2, top - side - (top > side + 1 ? 2 : 1), cell, ticks);
            }
        }
        fireworks.draw(ticks);
    }

    /** Gold, silver and bronze. */
    private int medal(int index) {
        return index == 0
                ? page.theme().highlight()
                : index == 1 ? page.theme().text() : page.theme().piece('L');
    }
}
