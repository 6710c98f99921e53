package dev.wallkick.firmware.render;

import dev.wallkick.firmware.render.canvas.Canvas;
import dev.wallkick.firmware.render.canvas.Colours;
import dev.wallkick.firmware.render.canvas.Font;
import dev.wallkick.firmware.render.canvas.Icon;
import dev.wallkick.firmware.render.canvas.Text;
import org.jspecify.annotations.Nullable;

/** A few lines for the {@link Overlay} to show on a black plate, and a picture for where they do not fit. */
public final class Message {
    /** What is said, the most urgent first. A newer message replaces an older one of its kind. */
    public enum Kind {
        /** The count before play. It and the next two stand until they are dropped, since nobody is playing. */
        COUNT(Integer.MAX_VALUE, 0),
        BANNER(Integer.MAX_VALUE, 0),
        /** A line at the foot of the field, under a count. */
        FOOTNOTE(Integer.MAX_VALUE, 0),
        /** It cuts in on the kinds below. With no picture, words that are too wide scroll. */
        ADVICE(120, 120),
        FEAT(66, 75),
        RECORD(90, 360),
        GRADE(75, 300),
        LEVEL(66, 300),
        /** A figure that rises from the stack while other words show. */
        POINTS(40, 6);

        final int ticks;
        /** How long it waits for its turn, or for room, before it is stale. */
        final int patience;

        Kind(int ticks, int patience) {
            this.ticks = ticks;
            this.patience = patience;
        }
    }

    /** For so long points move, and are only a glow, since moving strokes flicker. */
    static final int RISE_TICKS = 9;

    private static final int MAX_LINES = 6;

    final Kind kind;
    private final int wrapWidth;
    private final Text[] lines = new Text[MAX_LINES];
    private final int[] colours = new int[MAX_LINES];
    private final Text scratch = new Text();
    private @Nullable Icon picture;
    private int pictureRgb;
    int count;
    boolean live;
    /** Below 0 until it is due. */
    int waited;
    /** The ticks on show, or -1 before it has a place. */
    int age;

    int moves;
    // The ink's place, without the plate's margin.
    int left;
    int top;
    int width;
    int height;
    private int lineHeight;
    /** The size of the picture's pixels, or 0 if the words show. */
    private int scale;

    Message(Kind kind, int wrapWidth) {
        this.kind = kind;
        this.wrapWidth = wrapWidth;
        for (int index = 0; index < MAX_LINES; index++) {
            lines[index] = new Text();
        }
    }

    Message begin() {
        live = true;
        picture = null;
        count = 0;
        waited = 0;
        moves = 0;
        age = -1;
        return this;
    }

    /** Adds a line, which is broken at its spaces if it is too wide. */
    public Message line(CharSequence words, int rgb) {
        for (int start = 0, end; start < words.length() && count < MAX_LINES; start = end + 1) {
            end = start;
            for (int at = start + 1; at <= words.length(); at++) {
                if ((at == words.length() || words.charAt(at) == ' ')
                        && (end == start || Font.fits(lines[count].clear().add(words, start, at), wrapWidth))) {
                    end = at;
                }
            }
            lines[count].clear().add(words, start, end);
            colours[count++] = rgb;
        }
        return this;
    }

    /** Adds a line such as {@code line("LEVEL ", 7, rgb)}. */
    public Message line(String before, long number, int rgb) {
        return line(scratch.clear().add(before).number(number), rgb);
    }

    /** What stands for the words where one is too wide. A line that is a number stays, under the picture. */
    public Message or(Icon icon, int rgb) {
        picture = icon;
        pictureRgb = rgb;
        return this;
    }

    /** Holds it back for so many ticks. */
    public Message after(int ticks) {
        waited = -ticks;
        return this;
    }

    boolean isShowing() {
        return live && age >= 0;
    }

    boolean fits(int room) {
        for (int index = 0; index < count; index++) {
            if (!Font.fits(lines[index], room)) {
                return false;
            }
        }
        return count > 0;
    }

    /** Sets every line in one face, of at most that height. Returns whether it can be shown in that width. */
    boolean measure(int room, int tallest) {
        Icon icon = fits(room) ? null : picture;
        scale = icon == null ? 0 : Math.max(1, Math.min(room / (icon.width() + 2), 2 * tallest / icon.height()));
        lineHeight = tallest;
        for (int index = 0; index < count; index++) {
            if (isSet(index, room)) {
                lineHeight = Math.max(Font.HEIGHT, Font.heightIn(lines[index], room, lineHeight));
            }
        }
        width = icon == null ? 0 : icon.width() * scale;
        height = icon == null ? -gap() : icon.height() * scale;
        for (int index = 0; index < count; index++) {
            if (isSet(index, room)) {
                width = Math.max(width, Font.widthIn(lines[index], room, lineHeight));
                height += gap() + lineHeight;
            }
        }
        return icon == null ? fits(room) || (count > 0 && kind == Kind.ADVICE) : width <= room;
    }

    /** How long its lines take to scroll past once. */
    int scrollTicks() {
        int ticks = 0;
        for (int index = 0; index < count && scale == 0; index++) {
            ticks = Math.max(ticks, Canvas.scrollTicks(lines[index], width));
        }
        return ticks;
    }

    void draw(Canvas canvas, int share) {
        int y = top;
        if (scale > 0 && picture != null) {
            canvas.icon(
                    picture, left + (width - picture.width() * scale) / 2, y, Colours.scale(pictureRgb, share), scale);
            y += picture.height() * scale + gap();
        }
        for (int index = 0; index < count; index++) {
            if (isSet(index, width)) {
                drawLine(canvas, index, y, lineHeight, share);
                y += lineHeight + gap();
            }
        }
    }

    void drawLine(Canvas canvas, int index, int y, int rows, int share) {
        int rgb = kind == Kind.POINTS && age <= RISE_TICKS ? Colours.calmed(colours[index]) : colours[index];
        canvas.write(lines[index], left, y, width, rows, Colours.scale(rgb, share), age);
    }

    private boolean isSet(int index, int room) {
        return scale == 0 || (lines[index].charAt(0) <= '9' && Font.fits(lines[index], room));
    }

    private int gap() {
        return 1 + lineHeight / 7;
    }
}
