package dev.wallkick.firmware.ui.widget;

import dev.wallkick.firmware.render.canvas.Font;

/** A number as a card's picture, underlined in a colour that changes with it. */
public record Numeral(int number) implements Picture {
    @Override
    public void draw(Page page, int left, int top, int cell, int ticks) {
        page.write(
                page.compose().number(number),
                left,
                top,
                CELLS * cell,
                Font.LINE * cell,
                page.theme().highlight(),
                0);
        for (int x = 0; x < CELLS; x++) {
            page.block(
                    left + x * cell, top + Font.LINE * cell, cell, page.theme().festive(number));
        }
    }
}
