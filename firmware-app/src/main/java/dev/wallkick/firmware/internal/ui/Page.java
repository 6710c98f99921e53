package dev.wallkick.firmware.internal.ui;

import dev.wallkick.firmware.engine.Match;
import dev.wallkick.firmware.render.Canvas;
import dev.wallkick.firmware.render.Font;
import dev.wallkick.firmware.render.Text;
import dev.wallkick.firmware.render.Theme;
import dev.wallkick.hal.Frame;
import java.util.ArrayList;
import java.util.List;

/**
 * The panel as screens of words and pictures see it. Its unit is one LED, or a square of them on a panel so large that
 * the font would be lost on it.
 */
public final class Page {
    /** Eight characters: from this width up, a sentence is worth scrolling. */
    public static final int WIDE = 8 * Font.ADVANCE - 1;

    private static final int SHORTEST_SCALED_SIDE = 48;
    private static final int READING_TICKS = 2 * Match.TICKS_PER_SECOND;

    private final int scale;
    private final int width;
    private final int height;
    private final boolean mono;
    private Canvas canvas;
    private Theme theme;

    public Page(int panelWidth, int panelHeight, boolean mono, Theme theme) {
        this.scale = Math.max(1, Math.min(panelWidth, panelHeight) / SHORTEST_SCALED_SIDE);
        this.width = panelWidth / scale;
        this.height = panelHeight / scale;
        this.mono = mono;
        this.canvas = new Canvas(new Frame(0, 0), mono);
        this.theme = theme;
    }

    /** Clears a frame and draws on it from now on. */
    public void begin(Frame frame) {
        if (!frame.equals(canvas.frame())) {
            canvas = new Canvas(frame, mono);
        }
        canvas.clear();
    }

    public int width() {
        return width;
    }

    public int height() {
        return height;
    }

    public boolean mono() {
        return mono;
    }

    /** For drawing in LEDs. */
    public Canvas canvas() {
        return canvas;
    }

    public Theme theme() {
        return theme;
    }

    public void setTheme(Theme theme) {
        this.theme = theme;
    }

    public Text compose() {
        return canvas.compose();
    }

    public boolean fits(CharSequence text) {
        return Font.fits(text, width);
    }

    /** The short wording where it alone can stand still. A narrow page scrolls either, so it gets the full one. */
    public String either(String full, String brief) {
        return fits(full) || width < WIDE ? full : brief;
    }

    /** How long a {@link #line} takes to read, scrolling included. */
    public int readingTicks(CharSequence text) {
        return Math.max(READING_TICKS, Canvas.scrollTicks(text, width));
    }

    /** Centres a line of text, or scrolls it if it is too long. */
    public void line(CharSequence text, int top, int rgb, int ticks) {
        line(text, top, rgb, 1, ticks);
    }

    public void line(CharSequence text, int top, int rgb, int size, int ticks) {
        canvas.label(text, 0, top * scale, canvas.width(), rgb, size * scale, ticks);
    }

    /** Centres text in a span, with the narrow letters if need be. */
    public void centred(CharSequence text, int left, int top, int span, int rgb, int size) {
        canvas.centred(text, left * scale, top * scale, span * scale, rgb, size * scale);
    }

    public void fill(int left, int top, int columns, int rows, int rgb) {
        canvas.fill(left * scale, top * scale, columns * scale, rows * scale, rgb);
    }

    public void block(int left, int top, int size, int rgb) {
        canvas.block(left * scale, top * scale, size * scale, rgb);
    }

    /** Shows on one row which of several pages this is: as dots, or as a slider where dots have no room. */
    public void dots(int top, int count, int current) {
        if (count < 2) {
            return;
        }
        int pitch = Math.min(width >= WIDE ? 3 : 2, (width + 1) / count);
        if (pitch < 2) {
            int track = Math.min(count, width);
            int left = (width - track) / 2;
            fill(left, top, track, 1, theme.faint());
            fill(left + current * track / count, top, 1, 1, theme.accent());
            return;
        }
        int left = (width - count * pitch + 1) / 2;
        for (int dot = 0; dot < count; dot++) {
            fill(left + dot * pitch, top, pitch - 1, 1, dot == current ? theme.accent() : theme.faint());
        }
    }

    /** Breaks text into lines at its spaces, and a word that is wider than the page wherever the room ends. */
    public List<String> wrap(String text) {
        List<String> lines = new ArrayList<>();
        for (String word : text.strip().split("\\s+", -1)) {
            int last = lines.size() - 1;
            if (last >= 0 && Font.width(lines.get(last) + " " + word) < width) {
                lines.set(last, lines.get(last) + " " + word);
                continue;
            }
            for (int start = 0, end = 0; start < word.length(); start = end) {
                while (end < word.length() && fits(word.substring(start, end + 1))) {
                    end++;
                }
                lines.add(word.substring(start, end));
            }
        }
        return lines;
    }
}
