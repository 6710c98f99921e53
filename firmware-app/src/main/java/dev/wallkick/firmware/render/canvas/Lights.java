package dev.wallkick.firmware.render.canvas;

import java.util.Arrays;

/**
 * The light of all effects in one tick, in square grains. It keeps them safe whatever they ask for: a grain may flare
 * brighter than a {@linkplain Colours#glow glow} only once a second, and a flare only fades. On a mono panel any light
 * is a flare. Only lit grains are ever visited.
 */
public final class Lights {
    private static final int FLARE_REST_TICKS = 60;

    /** What is left of a glow behind figures. */
    private static final int SHADE = 140;

    /** The side of a grain, in pixels. */
    public final int grain;

    public final boolean mono;

    /** The index of a grain has its column in so many bits, under its row. */
    private final int columnBits;

    /** Their sum is the index of the grain at a pixel. */
    private final int[] columnAt;

    private final int[] rowAt;
    private final boolean[] shaded;
    private final int[] colours;
    private final int[] lit;

    /** For each grain, the colour that its flare has faded to, and the ticks on which that began and last showed. */
    private final int[] flare;

    private final int[] flareBegan;
    private final int[] flareSeen;

    /** For each column of grains, the first one from which none may flare. */
    private final int[] calmFrom;

    private int count;
    private int ticks = FLARE_REST_TICKS;

    public Lights(int width, int height, int grain, boolean mono) {
        this.grain = grain;
        this.mono = mono;
        int columns = (width + grain - 1) / grain;
        columnBits = Integer.SIZE - Integer.numberOfLeadingZeros(Math.max(0, columns - 1));
        int rows = (height + grain - 1) / grain;
        columnAt = new int[columns * grain];
        rowAt = new int[rows * grain];
        Arrays.setAll(columnAt, x -> x / grain);
        Arrays.setAll(rowAt, y -> (y / grain) << columnBits);
        shaded = new boolean[rows << columnBits];
        colours = new int[shaded.length];
        lit = new int[shaded.length];
        flare = new int[shaded.length];
        flareBegan = new int[shaded.length];
        flareSeen = new int[shaded.length];
        calmFrom = new int[columns];
        Arrays.fill(calmFrom, Integer.MAX_VALUE);
    }

    /** Keeps what will be drawn in a box readable: there and a pixel round it, washes are faint and sparks unseen. */
    public void shade(Box box) {
        for (int y = box.top() - 1; y <= box.bottom() && box.exists(); y++) {
            for (int x = box.left() - 1; x <= box.right(); x++) {
                if (index(x, y) >= 0) {
                    shaded[index(x, y)] = true;
                }
            }
        }
    }

    /** Allows no flare in a field from that row of pixels down, where other things use up the flashes allowed. */
    public void calm(Box field, int top) {
        Arrays.fill(calmFrom, field.left() / grain, (field.right() + grain - 1) / grain, (top / grain) << columnBits);
    }

    /** Starts a tick in the dark. */
    public void begin() {
        ticks++;
        while (count > 0) {
            colours[lit[--count]] = Colours.BLACK;
        }
    }

    /** Lights the grain at a pixel as part of a broad shape, which a mono panel shows as a chequer. */
    public void wash(int x, int y, int rgb) {
        int index = index(x, y);
        if (index < 0 || (mono && (shaded[index] || ((x + y) / grain & 1) != 0))) {
            return;
        }
        add(index, shaded[index] ? Colours.scale(Colours.calmed(rgb), SHADE) : rgb);
    }

    /** Lights the grain at a pixel, but not among figures, where it could be read as part of one. */
    public void spark(int x, int y, int rgb) {
        int index = index(x, y);
        if (index >= 0 && !shaded[index]) {
            add(index, rgb);
        }
    }

    /** Ends a tick by holding each grain to the limit on flares. */
    public void settle() {
        for (int at = 0; at < count; at++) {
            int index = lit[at];
            int rgb = colours[index];
            int calm = mono ? Colours.BLACK : Colours.calmed(rgb);
            if (mono && Colours.peak(rgb) >= Canvas.MONO_THRESHOLD) {
                rgb = Colours.WHITE;
            } else if (mono || rgb == calm) {
                colours[index] = calm;
                continue;
            }
            if (flareSeen[index] == ticks - 1) {
                rgb = Colours.luminance(rgb) > Colours.luminance(flare[index]) ? flare[index] : rgb;
            } else if (ticks - flareBegan[index] >= FLARE_REST_TICKS
                    && index < calmFrom[index & ((1 << columnBits) - 1)]) {
                flareBegan[index] = ticks;
            } else {
                colours[index] = calm;
                continue;
            }
            flareSeen[index] = ticks;
            flare[index] = rgb;
            colours[index] = rgb;
        }
    }

    public boolean isLit() {
        return count > 0;
    }

    /** Adds the light to what is on the canvas. */
    public void draw(Canvas canvas) {
        int[] pixels = canvas.frame().pixels();
        int width = canvas.width();
        int side = grain;
        for (int at = 0; at < count; at++) {
            int index = lit[at];
            int rgb = colours[index];
            int row = index >> columnBits;
            int left = (index - (row << columnBits)) * side;
            int first = row * side * width + left;
            int length = Math.min(side, width - left);
            int end = Math.min(first + side * width, pixels.length);
            if (length <= 0 || first >= end) {
                continue;
            }
            // A grain mostly falls on one colour.
            int under = pixels[first];
            int sum = Colours.lighter(under, rgb);
            do {
                int pixel = first;
                do {
                    int was = pixels[pixel];
                    pixels[pixel] = was == under ? sum : Colours.lighter(was, rgb);
                } while (++pixel < first + length);
                first += width;
            } while (first < end);
        }
    }

    /** Where effects cross, the stronger shows, so that together they are no brighter than one. */
    private void add(int index, int rgb) {
        if (colours[index] == Colours.BLACK && rgb != Colours.BLACK) {
            lit[count++] = index;
            colours[index] = rgb;
        } else if (Colours.peak(rgb) > Colours.peak(colours[index])) {
            colours[index] = rgb;
        }
    }

    private int index(int x, int y) {
        return x < 0 || y < 0 || x >= columnAt.length || y >= rowAt.length ? -1 : rowAt[y] + columnAt[x];
    }
}
