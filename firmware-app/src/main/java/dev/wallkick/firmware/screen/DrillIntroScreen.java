package dev.wallkick.firmware.screen;

import dev.wallkick.firmware.render.Font;
import java.util.ArrayList;
import java.util.List;
import java.util.StringTokenizer;

/** Names a drill and gives its hint. Any key starts it, as does waiting. */
final class DrillIntroScreen extends Screen {
    private static final int PITCH = Font.LINE + 1;
    private static final int TICKS_PER_CHARACTER = 5;

    private final Lesson lesson;
    private final Card card;

    /** The hint in lines, or none where the panel cannot hold them all and the card has to scroll it. */
    private final List<String> lines;

    DrillIntroScreen(Stage stage, Lesson lesson) {
        super(stage, "drill-intro");
        this.lesson = lesson;
        lines = wrap(stage.page, lesson.hint());
        card = lines.isEmpty() ? lesson.card().inFull(stage.page) : lesson.card();
    }

    private static List<String> wrap(Page page, String text) {
        List<String> lines = new ArrayList<>();
        StringTokenizer words = new StringTokenizer(text);
        while (words.hasMoreTokens()) {
            String word = words.nextToken();
            int last = lines.size() - 1;
            if (!page.fits(word)) {
                return List.of();
            } else if (last >= 0 && Font.width(lines.get(last) + " " + word) < page.width()) {
                lines.set(last, lines.get(last) + " " + word);
            } else {
                lines.add(word);
            }
        }
        return height(lines) <= page.height() ? lines : List.of();
    }

    private static int height(List<String> lines) {
        return (lines.size() + 1) * PITCH + 2;
    }

    @Override
    void key(int seat, Key key) {
        if (lesson.selection.includes(seat)) {
            Starts.attempt(stage, lesson);
        }
    }

    @Override
    void tick() {
        int readingTicks = lines.isEmpty()
                ? card.readingTicks(stage.page)
                : stage.page.readingTicks(card.label()) + card.caption().length() * TICKS_PER_CHARACTER;
        if (age() >= readingTicks) {
            Starts.attempt(stage, lesson);
        }
    }

    @Override
    void draw(Page page) {
        if (lines.isEmpty()) {
            card.draw(page, "DRILL", age());
            return;
        }
        int top = (page.height() - height(lines)) / 2;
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
