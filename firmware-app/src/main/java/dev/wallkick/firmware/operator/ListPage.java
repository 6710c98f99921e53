package dev.wallkick.firmware.operator;

import dev.wallkick.firmware.render.Canvas;
import dev.wallkick.firmware.render.Font;
import dev.wallkick.firmware.render.Text;
import dev.wallkick.firmware.render.Theme;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A list of items: in rows on a large panel, and one card at a time on a small one. */
final class ListPage extends Page {
    private static final int WIDTH_FOR_ROWS = 64;
    private static final int HEIGHT_FOR_ROWS = 48;
    private static final int WIDTH_FOR_VALUES = 96;
    private static final int ROW_HEIGHT = Font.HEIGHT + 2;
    private static final int BAND_HEIGHT = ROW_HEIGHT + 2;
    private static final int LABEL_LEFT = Signs.SIZE + 3;

    private final String title;
    private final List<Item> items;
    private int chosen;

    ListPage(String title, List<Item> items, int chosen) {
        this.title = title;
        this.items = items;
        this.chosen = chosen;
    }

    @Override
    void move(int step) {
        chosen = Math.floorMod(chosen + step, items.size());
    }

    @Override
    @Nullable
    Page accept() {
        Item item = items.get(chosen);
        return item.action().run(this, item);
    }

    @Override
    void draw(Card card) {
        Canvas canvas = card.canvas();
        int scale = Math.min(canvas.width() / WIDTH_FOR_ROWS, canvas.height() / HEIGHT_FOR_ROWS);
        if (scale == 0) {
            drawCard(card);
        } else {
            drawRows(card, scale);
        }
    }

    private void drawCard(Card card) {
        Item item = items.get(chosen);
        Text value = card.valueOf(item);
        if (value.length() == 0) {
            card.loneHeading(item.icon(), item.label(), colourOf(chosen, card.theme()));
        } else {
            card.heading(item.icon(), item.label(), colourOf(chosen, card.theme()));
            card.value(value, card.theme().text());
        }
        card.position(chosen, items.size());
    }

    /** Where values do not fit beside their labels, a band at the foot shows the chosen item's. */
    private void drawRows(Card card, int scale) {
        Canvas canvas = card.canvas();
        Theme theme = card.theme();
        boolean valuesInRows = canvas.width() >= WIDTH_FOR_VALUES * scale;
        int band = BAND_HEIGHT * scale;
        int rows = Math.min((canvas.height() - (valuesInRows ? 1 : 2) * band) / (ROW_HEIGHT * scale), items.size());
        int first = Math.max(0, Math.min(chosen - rows / 2, items.size() - rows));
        canvas.text(title, scale, scale, theme.accent(), scale);
        Text count = canvas.compose().number(chosen + 1).add('/').number(items.size());
        canvas.rightAligned(count, canvas.width() - scale, scale, theme.dim(), scale);
        canvas.fill(0, ROW_HEIGHT * scale, canvas.width(), scale, theme.faint());
        for (int row = 0; row < rows; row++) {
            drawRow(card, first + row, band + row * ROW_HEIGHT * scale, scale, valuesInRows);
        }
        if (!valuesInRows) {
            int top = canvas.height() - band;
            canvas.fill(0, top + scale, canvas.width(), scale, theme.faint());
            Text value = card.valueOf(items.get(chosen));
            canvas.label(value, 0, top + 3 * scale, canvas.width(), theme.highlight(), scale, card.ticks());
        }
    }

    private void drawRow(Card card, int index, int top, int scale, boolean withValue) {
        Canvas canvas = card.canvas();
        Theme theme = card.theme();
        Item item = items.get(index);
        boolean isChosen = index == chosen;
        // A mono panel has no dark colour for the bar, so the chosen row is inverted instead.
        boolean inverted = isChosen && canvas.mono();
        int ink = inverted ? theme.faint() : isChosen ? theme.text() : theme.dim();
        if (isChosen) {
            canvas.fill(0, top, canvas.width(), ROW_HEIGHT * scale, inverted ? theme.text() : theme.faint());
        }
        canvas.icon(item.icon(), scale, top + scale, inverted ? ink : colourOf(index, theme), scale);
        int labelEnd = canvas.text(item.label(), LABEL_LEFT * scale, top + scale, ink, scale);
        if (withValue) {
            Text value = card.valueOf(item);
            int width = Math.min(Font.width(value) * scale, canvas.width() - labelEnd - 3 * scale);
            int colour = isChosen && !inverted ? theme.highlight() : ink;
            canvas.label(value, canvas.width() - scale - width, top + scale, width, colour, scale, card.ticks());
        }
    }

    private int colourOf(int index, Theme theme) {
        return items.get(index).icon() == Signs.WARNING ? theme.danger() : theme.festive(index);
    }
}
