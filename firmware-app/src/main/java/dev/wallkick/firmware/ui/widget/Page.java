package dev.wallkick.firmware.ui.widget;

import dev.wallkick.firmware.engine.Match;
import dev.wallkick.firmware.render.canvas.Canvas;
import dev.wallkick.firmware.render.canvas.Colours;
import dev.wallkick.firmware.render.canvas.Face;
import dev.wallkick.firmware.render.canvas.Font;
import dev.wallkick.firmware.render.canvas.Icon;
import dev.wallkick.firmware.render.canvas.Text;
import dev.wallkick.firmware.render.theme.Theme;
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

    /** The height of the middle face, which is used wherever there is room for it. */
    public static final int BOLD = 7;

    private static final int SHORTEST_SCALED_SIDE = 48;
    private static final int TICKER_REST_TICKS = 30;
    private static final int TICKER_TICKS_PER_LED = 5;
    private static final int TICKER_GAP = 4;
    private static final int READING_TICKS = 2 * Match.TICKS_PER_SECOND;

    /** Shared by whatever is being drawn, like {@link #compose}. */
    final StackedFigure stacked = new StackedFigure();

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

    /** Whether it has room for larger letters, ornaments and a line of help. */
    public boolean isRoomy() {
        return width >= SHORTEST_SCALED_SIDE && height >= SHORTEST_SCALED_SIDE;
    }

    /** How high {@link #write} sets text in a box, or 0 if it has to scroll there. */
    public int heightOf(CharSequence text, int columns, int rows) {
        return (Font.heightIn(text, columns * scale, rows * scale) + scale - 1) / scale;
    }

    /** How wide text is in the largest face that is no higher than that. */
    public int widthOf(CharSequence text, int rows) {
        return (Font.widthIn(text, Short.MAX_VALUE, rows * scale) + scale - 1) / scale;
    }

    /** Centres a line of small text, or scrolls it if it is too long. */
    public void line(CharSequence text, int top, int rgb, int ticks) {
        line(text, top, Font.HEIGHT, rgb, ticks);
    }

    /** The same in the largest face that fits so many rows. */
    public void line(CharSequence text, int top, int rows, int rgb, int ticks) {
        write(text, 0, top, width, rows, rgb, ticks);
    }

    public void write(CharSequence text, int left, int top, int columns, int rows, int rgb, int ticks) {
        canvas.write(text, left * scale, top * scale, columns * scale, rows * scale, rgb, ticks);
    }

    void writeLeft(CharSequence text, int left, int top, int columns, int rows, int rgb) {
        canvas.writeLeft(text, left * scale, top * scale, columns * scale, rows * scale, rgb, 0);
    }

    void writeRight(CharSequence text, int left, int top, int columns, int rows, int rgb) {
        canvas.writeRight(text, left * scale, top * scale, columns * scale, rows * scale, rgb, 0);
    }

    void writeRight(CharSequence text, Face face, int right, int top, int rgb) {
        canvas.glyphs(text, (right - face.width(text)) * scale, top * scale, rgb, face, scale);
    }

    /** Centres a sign across the page, with each of its pixels as a square of that side. */
    void sign(Icon sign, int top, int side, int rgb) {
        canvas.icon(sign, (width - sign.width() * side) / 2 * scale, top * scale, rgb, side * scale);
    }

    /** A line that names the page, between two stripes of the pieces' colours where there is room for them. */
    public void heading(CharSequence text, int top, int rows, int rgb, int ticks) {
        line(text, top, rows, rgb, ticks);
        int stripe = (width - widthOf(text, rows)) / 2 - 3;
        for (int x = 0; x < stripe && stripe > 3 && text.length() > 0 && !mono; x++) {
            int ink = Colours.scale(theme.festive(x * 7 / stripe), Colours.FULL * (x + stripe) / (3 * stripe));
            fill(x, top + rows / 2, 1, 1, ink);
            fill(width - 1 - x, top + rows / 2, 1, 1, ink);
        }
    }

    /** Two words in two colours that pass by as one line, since two lines that scroll at once cannot be read. */
    public void ticker(CharSequence first, int firstRgb, CharSequence second, int secondRgb, int top, int ticks) {
        int length = tickerLength(first, second);
        int moved = Math.max(0, ticks % tickerTicks(first, second) - TICKER_REST_TICKS) / TICKER_TICKS_PER_LED;
        int left = length <= width ? (width - length) / 2 : -moved;
        canvas.text(first, left * scale, top * scale, firstRgb, scale);
        canvas.text(second, (left + length - Font.width(second)) * scale, top * scale, secondRgb, scale);
    }

    /** How long a {@link #ticker} takes to pass once. */
    public int tickerTicks(CharSequence first, CharSequence second) {
        return Math.max(
                READING_TICKS, TICKER_REST_TICKS + (tickerLength(first, second) - width / 3) * TICKER_TICKS_PER_LED);
    }

    private static int tickerLength(CharSequence first, CharSequence second) {
        return Font.width(first) + (first.length() > 0 && second.length() > 0 ? TICKER_GAP : 0) + Font.width(second);
    }

    /** A bar across the page, of which a part is lit. */
    public void gauge(int top, long part, long whole) {
        fill(0, top, width, 1, theme.faint());
        fill(0, top, (int) (width * Math.min(part, whole) / whole), 1, theme.accent());
    }

    /** Whether anything is drawn at a point of the page. */
    boolean isLit(int x, int y) {
        for (int led = 0; led < scale * scale; led++) {
            if (canvas.frame().get(x * scale + led % scale, y * scale + led / scale) != Colours.BLACK) {
                return true;
            }
        }
        return false;
    }

    public void fill(int left, int top, int columns, int rows, int rgb) {
        canvas.fill(left * scale, top * scale, columns * scale, rows * scale, rgb);
    }

    public void block(int left, int top, int size, int rgb) {
        canvas.block(left * scale, top * scale, size * scale, rgb);
    }

    /** Shows on one row which of several pages this is: as dots, or as a slider where dots have no room. */
    void dots(int top, int count, int current) {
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
