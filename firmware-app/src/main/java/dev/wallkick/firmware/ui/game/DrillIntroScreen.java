package dev.wallkick.firmware.ui.game;

import dev.wallkick.firmware.render.canvas.Font;
import dev.wallkick.firmware.ui.screen.Screen;
import dev.wallkick.firmware.ui.screen.ScreenContext;
import dev.wallkick.firmware.ui.widget.Card;
import dev.wallkick.firmware.ui.widget.DrillCards;
import dev.wallkick.firmware.visit.Lesson;
import dev.wallkick.firmware.visit.controls.MenuKey;
import java.util.Arrays;
import java.util.List;

/** Names a drill and gives its hint. Any key starts it, as does waiting. */
public final class DrillIntroScreen extends Screen {
    private static final int PITCH = Font.LINE + 1;
    private static final int TICKS_PER_CHARACTER = 5;
    private static final int SHAPE_TICKS = 3 * SECOND;

    private final Lesson lesson;
    private final Card card;

    /** The hint in lines, or none where the panel cannot hold them all and the card has to scroll it. */
    private final List<String> lines;
    /** The side of a cell of an opener's shape, under the lines; 0 for other drills. */
    private final int cell;

    public DrillIntroScreen(ScreenContext context, Lesson lesson) {
        super(context, "drill-intro");
        this.lesson = lesson;
        heard = lesson.selection;
        List<String> wrapped = page.wrap(lesson.hint());
        boolean whole = Arrays.stream(lesson.hint().split(" ", -1)).allMatch(page::fits);
        boolean shaped = DrillCards.showsShape(lesson.drill());
        int shapeRows = shaped ? lesson.drill().shape().size() : 0;
        int spare = page.height() - height(wrapped);
        lines = whole && spare >= 2 * shapeRows ? wrapped : List.of();
        cell = shaped && !lines.isEmpty()
                ? Math.min(page.width() / (lesson.drill().width() + 2), spare / (shapeRows + 1))
                : 0;
        card = lines.isEmpty() ? DrillCards.ofLesson(lesson).inFull(page) : DrillCards.ofLesson(lesson);
    }

    private static int height(List<String> lines) {
        return (lines.size() + 1) * PITCH + 2;
    }

    @Override
    public void key(int seat, MenuKey key) {
        go.attempt(lesson);
    }

    @Override
    protected void tick() {
        int readingTicks = lines.isEmpty()
                ? card.readingTicks(page)
                : page.readingTicks(card.label()) + card.caption().length() * TICKS_PER_CHARACTER;
        if (age() >= Math.max(readingTicks, lesson.drill().solution().isEmpty() ? 0 : SHAPE_TICKS)) {
            go.attempt(lesson);
        }
    }

    @Override
    public void draw() {
        if (lines.isEmpty()) {
            card.draw(page, "DRILL", age());
            return;
        }
        int top = cell > 0 ? 1 : (page.height() - height(lines)) / 2;
        if (cell > 0) {
            int side = cell * card.picture().cells();
            card.picture().draw(page, (page.width() - side) / 2, page.height() - side - 1, cell, age());
        }
        page.line(card.label(), top, page.theme().highlight(), age());
        page.fill(2, top + PITCH, page.width() - 4, 1, page.theme().faint());
        for (int index = 0; index < lines.size(); index++) {
            page.line(
                    lines.get(index),
                    top + (index + 1) * PITCH + 4,
                    page.theme().text(),
                    0);
        }
    }
}
