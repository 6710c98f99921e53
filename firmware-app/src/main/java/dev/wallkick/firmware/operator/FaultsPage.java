package dev.wallkick.firmware.operator;

import static dev.wallkick.firmware.engine.Match.TICKS_PER_SECOND;

import dev.wallkick.firmware.render.Canvas;
import dev.wallkick.firmware.render.Font;
import dev.wallkick.firmware.render.Text;

/** Shows one fault at a time: as a paragraph, a screenful at a time, or as one scrolling line on a narrow panel. */
final class FaultsPage extends Page {
    private static final int WIDTH_FOR_PARAGRAPH = 48;
    private static final int HEIGHT_FOR_PARAGRAPH = 26;
    private static final int WIDTH_PER_SCALE = 96;
    private static final int HEIGHT_PER_SCALE = 48;
    private static final int HEADING_HEIGHT = Font.LINE + 2;
    private static final int TICKS_PER_LINE = TICKS_PER_SECOND;

    /** More than the widest line holds, and no more than a {@link Text} does. */
    private static final int LONGEST_LINE = 90;

    private final FaultList faults;
    private int chosen;

    FaultsPage(FaultList faults) {
        this.faults = faults;
    }

    @Override
    void move(int step) {
        chosen = Math.floorMod(chosen + step, Math.max(faults.size(), 1));
    }

    @Override
    void draw(Card card) {
        if (faults.size() == 0) {
            card.loneHeading(Signs.TICK, "NO FAULTS", card.theme().good());
            return;
        }
        int index = Math.min(chosen, faults.size() - 1);
        Canvas canvas = card.canvas();
        Text count = canvas.compose().number(index + 1);
        if (canvas.width() >= WIDTH_FOR_PARAGRAPH && canvas.height() >= HEIGHT_FOR_PARAGRAPH) {
            int scale = Math.max(1, Math.min(canvas.width() / WIDTH_PER_SCALE, canvas.height() / HEIGHT_PER_SCALE));
            canvas.text("FAULT", scale, scale, card.theme().danger(), scale);
            count.add('/').number(faults.size());
            canvas.rightAligned(
                    count, canvas.width() - scale, scale, card.theme().dim(), scale);
            drawParagraph(card, faults.get(index), scale);
        } else {
            card.heading(Signs.WARNING, count, card.theme().danger());
            card.value(faults.get(index), card.theme().text());
            card.position(index, faults.size());
        }
    }

    private static void drawParagraph(Card card, String fault, int scale) {
        Canvas canvas = card.canvas();
        int width = canvas.width() / scale - 2;
        int rows = (canvas.height() / scale - HEADING_HEIGHT) / Font.LINE;
        int lines = 0;
        for (int start = 0; start < fault.length(); start = nextLine(canvas, fault, start, width)) {
            lines++;
        }
        int screenfuls = Math.max((lines + rows - 1) / rows, 1);
        int row = -(card.ticks() / (rows * TICKS_PER_LINE) % screenfuls) * rows;
        for (int start = 0; start < fault.length() && row < rows; row++) {
            int next = nextLine(canvas, fault, start, width);
            if (row >= 0) {
                int top = (HEADING_HEIGHT + row * Font.LINE) * scale;
                canvas.text(
                        canvas.compose().add(fault, start, next),
                        scale,
                        top,
                        card.theme().text(),
                        scale);
            }
            start = next;
        }
    }

    /** Where the line after this one starts: after a space if one is in reach, or else wherever the room ends. */
    private static int nextLine(Canvas canvas, String text, int start, int width) {
        Text line = canvas.compose();
        int afterSpace = start;
        for (int end = start; end < text.length(); end++) {
            char character = text.charAt(end);
            if (character == ' ') {
                afterSpace = end + 1;
            }
            if (Font.width(line.add(character)) > width || line.length() > LONGEST_LINE) {
                return afterSpace > start ? afterSpace : end;
            }
        }
        return text.length();
    }
}
