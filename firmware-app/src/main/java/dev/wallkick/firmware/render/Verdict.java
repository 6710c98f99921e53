package dev.wallkick.firmware.render;

import dev.wallkick.firmware.engine.Outcome;
import dev.wallkick.firmware.render.canvas.Box;
import dev.wallkick.firmware.render.canvas.Canvas;
import dev.wallkick.firmware.render.canvas.Colours;
import dev.wallkick.firmware.render.canvas.Font;
import dev.wallkick.firmware.render.canvas.Text;
import dev.wallkick.firmware.render.canvas.Timer;
import dev.wallkick.firmware.render.layout.Seat;
import dev.wallkick.firmware.render.theme.Theme;

/** WIN, LOSE or DRAW on a black plate over a player's field. */
final class Verdict {
    private static final int DELAY_TICKS = 30;
    private static final int WORD_WIDTH = Font.digitsWidth(7);

    private final Theme theme;
    private final Box field;
    private final Box across;
    private final Timer timer = new Timer();
    private final Text part = new Text();
    private String word = "";
    private int rgb;
    private boolean won;

    /** A narrow field lends the word the rest of its seat. */
    Verdict(Seat seat, Theme theme) {
        this.theme = theme;
        field = seat.field;
        int width = Math.max(field.width(), WORD_WIDTH);
        across = field.width() < WORD_WIDTH && seat.area.width() < 2 * WORD_WIDTH
                ? seat.area
                : new Box(Math.max(seat.area.left(), field.left() - (width - field.width()) / 2), 0, width, 0);
    }

    void show(Outcome outcome) {
        won = outcome == Outcome.WIN;
        word = outcome.words;
        rgb = won ? theme.highlight() : outcome == Outcome.DRAW ? theme.text() : theme.danger();
        timer.start(Integer.MAX_VALUE);
    }

    void tick() {
        timer.tick();
    }

    /** On a panel too narrow for it, the word is broken into lines or, failing that, scrolls. */
    void draw(Canvas canvas) {
        if (timer.age() < DELAY_TICKS) {
            return;
        }
        int margin = across.width() >= WORD_WIDTH ? 1 : 0;
        int width = across.width() - 2 * margin;
        int height = Math.max(Font.HEIGHT, Font.heightIn("LOSE", width, field.height() / 2));
        int letters = won ? 1 : 2;
        if (Font.fits(word, width) || word.length() / letters * Font.LINE - 1 > field.height()) {
            letters = word.length();
        }
        int lines = word.length() / letters;
        int all = lines * (height + 1) - 1;
        // With no margin between two seats, the winner's word stands higher, so that the two do not join.
        int raised = won && margin == 0 && Font.fits(word, width) ? Font.LINE : 0;
        int top = field.top() + Math.max(0, (field.height() - all) / 2 - raised);
        int padding = 1 + height / 7;
        canvas.fill(across.left(), top - padding, across.width(), all + 2 * padding, Colours.BLACK);
        for (int line = 0; line < lines; line++) {
            part.clear().add(word, line * letters, (line + 1) * letters);
            canvas.write(
                    part,
                    across.left() + margin,
                    top + line * (height + 1),
                    width,
                    height,
                    rgb,
                    timer.age() - DELAY_TICKS);
        }
    }
}
