package dev.wallkick.firmware.render;

import dev.wallkick.firmware.engine.field.Piece;
import dev.wallkick.firmware.engine.field.Spin;
import dev.wallkick.firmware.render.canvas.Box;
import dev.wallkick.firmware.render.canvas.Canvas;
import dev.wallkick.firmware.render.canvas.Colours;
import dev.wallkick.firmware.render.canvas.Font;
import dev.wallkick.firmware.render.canvas.Icon;
import dev.wallkick.firmware.render.canvas.Text;
import dev.wallkick.firmware.render.canvas.Timer;
import dev.wallkick.firmware.render.layout.Seat;
import dev.wallkick.firmware.render.theme.Palette;
import dev.wallkick.firmware.render.theme.Theme;

/**
 * Names a feat: behind the piece in a wide field, or else a word at a time in place of the score. Where there is room for
 * neither, a T-spin still gets a faint letter T.
 */
final class Callout extends SeatPainter {
    private static final int MAX_LINES = 6;
    private static final int FIELD_TICKS = 66;
    private static final int TICKS_PER_WORD = 32;
    private static final int FADE_TICKS = 12;
    private static final int ROWS_BELOW_TOP = 3;
    private static final int LONG_WORDS_WIDTH = Font.digitsWidth(7);
    private static final int SHORT_WORDS_WIDTH = Font.width("QUAD") - 1;
    private static final String[] CLEARS = {"", "SINGLE", "DOUBLE", "TRIPLE"};
    private static final Icon EMBLEM = Icon.of("######", "######", "..##..", "..##..", "..##..", "..##..");

    private enum Place {
        FIELD,
        BANNER,
        EMBLEM
    }

    private final Place place;
    private final Box box;
    private final int lineHeight;
    private final Timer timer = new Timer();
    private final Text[] lines = new Text[MAX_LINES];
    private final int[] colours = new int[MAX_LINES];
    private int count;
    private int stackTop;

    Callout(PlayerStatus standing, Seat seat, Palette palette) {
        super(standing, seat, palette);
        if (seat.headlineOnTop && seat.field.width() < LONG_WORDS_WIDTH) {
            place = Place.BANNER;
            box = seat.headline.value();
        } else {
            place = seat.field.width() >= SHORT_WORDS_WIDTH ? Place.FIELD : Place.EMBLEM;
            box = seat.field.width() > LONG_WORDS_WIDTH + 1 ? seat.field.inset(1) : seat.field;
        }
        lineHeight = place == Place.BANNER ? box.height() : Font.heightIn("QUAD", box.width(), seat.field.width() / 4);
        for (int index = 0; index < MAX_LINES; index++) {
            lines[index] = new Text();
        }
    }

    /** A feat with nothing to name leaves the last call-out to finish. */
    void show(Feat feat) {
        boolean named = place == Place.EMBLEM ? feat.has(Effect.SPIN) : (feat.effects & ~Effect.VICTORY.bit()) != 0;
        if (!named) {
            return;
        }
        count = 0;
        if (box.width() >= LONG_WORDS_WIDTH) {
            addLongWords(feat, palette.theme());
        } else {
            addShortWords(feat, palette.theme());
        }
        stackTop = grid.top(feat.stackHeight - 1);
        timer.start(place == Place.BANNER ? count * TICKS_PER_WORD + FADE_TICKS : FIELD_TICKS);
    }

    void tick() {
        timer.tick();
    }

    void leaveField() {
        if (isInField()) {
            timer.stop();
        }
    }

    boolean isShowing() {
        return timer.isRunning();
    }

    boolean coversHeadline() {
        return timer.isRunning() && place == Place.BANNER;
    }

    boolean isInField() {
        return timer.isRunning() && place != Place.BANNER;
    }

    void draw(Canvas canvas) {
        if (!timer.isRunning()) {
            return;
        }
        int share = canvas.mono() ? Colours.FULL : Math.min(timer.ticksLeft(), FADE_TICKS) * Colours.FULL / FADE_TICKS;
        int top = box.top() + ROWS_BELOW_TOP * grid.cell();
        switch (place) {
            case BANNER -> drawLine(canvas, Math.min(count - 1, timer.age() / TICKS_PER_WORD), box.top(), share);
            case FIELD -> {
                int step = lineHeight + 2;
                int first = Math.max(box.top(), Math.min(top, stackTop - count * step));
                for (int index = 0; index < count && first + (index + 1) * step <= box.bottom(); index++) {
                    drawLine(canvas, index, first + index * step, share);
                }
            }
            case EMBLEM -> {
                int left = box.left() + (box.width() - EMBLEM.width()) / 2;
                if (canvas.mono()) {
                    canvas.centred("T", box.left(), top, box.width(), Colours.WHITE, 1);
                } else {
                    canvas.icon(EMBLEM, left, top, Colours.scale(palette.glow(Piece.T.index()), share * 3 / 4));
                }
            }
        }
    }

    private void drawLine(Canvas canvas, int index, int top, int share) {
        // A spark between two letters would join them.
        int width = Math.min(box.width(), Font.widthIn(lines[index], box.width(), lineHeight) + 2);
        canvas.fill(box.left() + (box.width() - width) / 2, top, width, lineHeight, Colours.BLACK);
        canvas.write(lines[index], box.left(), top, box.width(), lineHeight, Colours.scale(colours[index], share), 0);
    }

    private void addLongWords(Feat feat, Theme theme) {
        if (feat.has(Effect.SPIN)) {
            if (feat.spin == Spin.MINI) {
                add("MINI", theme.piece('T'));
            }
            add("T-SPIN", theme.piece('T'));
            if (feat.lines > 0) {
                add(CLEARS[feat.lines], theme.text());
            }
        }
        addCommonWords(feat, theme, "PERFECT");
        if (feat.has(Effect.COMBO)) {
            addCount("COMBO", feat.combo, theme.accent());
        }
        if (feat.has(Effect.LEVEL_UP)) {
            addCount("LEVEL", feat.level, theme.good());
        }
    }

    private void addShortWords(Feat feat, Theme theme) {
        if (feat.has(Effect.SPIN)) {
            add(feat.spin == Spin.MINI ? "MINI" : "SPIN", theme.piece('T'));
        }
        addCommonWords(feat, theme, "WOW");
        if (feat.has(Effect.COMBO)) {
            add("X", theme.accent()).number(feat.combo);
        }
        if (feat.has(Effect.LEVEL_UP)) {
            addCount(Font.fits("LEVEL", box.width()) ? "LEVEL" : "UP", feat.level, theme.good());
        }
    }

    private void addCommonWords(Feat feat, Theme theme, String perfect) {
        if (feat.has(Effect.QUAD)) {
            add(Font.fits("QUAD", box.width()) ? "QUAD" : "FOUR", theme.piece('I'));
        }
        if (feat.has(Effect.PERFECT_CLEAR)) {
            add(perfect, theme.highlight());
        }
        if (feat.has(Effect.BACK_TO_BACK)) {
            add("B2B", theme.highlight());
        }
    }

    private void addCount(String word, int value, int rgb) {
        Text line = add(word, rgb).add(' ').number(value);
        if (!Font.fits(line, box.width())) {
            line.clear().add(word);
            add("", rgb).number(value);
        }
    }

    /** When the lines are used up, the last is replaced. */
    private Text add(String words, int rgb) {
        count = Math.min(count + 1, MAX_LINES);
        colours[count - 1] = rgb;
        return lines[count - 1].clear().add(words);
    }
}
