package dev.wallkick.sim.picture;

import dev.wallkick.firmware.render.canvas.Colours;
import dev.wallkick.hal.Frame;
import java.awt.Rectangle;
import java.awt.image.BufferedImage;
import java.awt.image.DataBufferInt;
import java.util.Arrays;

/**
 * Paints one panel as lit LEDs, each with a glow that spills over its neighbours. It repaints only the LEDs whose look
 * has changed, and uses only integers, so it is quick without a GPU and paints the same pixels everywhere.
 */
final class LedPainter {
    /** With fewer pixels than this to an LED there is no room for a gap, so LEDs are plain squares. */
    static final int SMALLEST_SHAPED_PITCH = 3;

    static final int UNLIT_LED = 0x121417;
    private static final int BOARD = 0x050607;
    private static final int NEVER_PAINTED = -1;

    /** The four LEDs in line with a corner lend 1, 5, 5 and 1 parts to the glow there. */
    private static final int NEAR_PARTS = 5;

    /** Makes the glow amid a lit area nearly half as bright as its LEDs. More would blur small text. */
    private static final int GLOW_DIVISOR = 310;

    /** Bits for a channel in a long that holds all three, with room for their sums. */
    private static final int LANE = 20;

    private final int columns;
    private final int rows;
    private final int pitch;
    private final Rectangle place;
    private final int stride;
    private final int[] pixels;
    private final int[] lens;
    private final int[] painted;
    private final int[] glow;
    private final boolean[] glowMoved;

    /** How far across its cell the middle of each pixel lies. */
    private final int[] shares;

    /** Will paint a panel of that one's size, at a place in the image that has a whole number of pixels to an LED. */
    LedPainter(Frame panel, BufferedImage image, Rectangle place) {
        this.place = place;
        columns = panel.width();
        rows = panel.height();
        pitch = place.width / columns;
        stride = image.getWidth();
        pixels = ((DataBufferInt) image.getRaster().getDataBuffer()).getData();
        lens = lens(pitch);
        shares = new int[pitch];
        Arrays.setAll(shares, pixel -> (2 * pixel + 1) * Colours.FULL / (2 * pitch));
        painted = new int[columns * rows];
        Arrays.fill(painted, NEVER_PAINTED);
        glow = new int[(columns + 1) * (rows + 1)];
        glowMoved = new boolean[glow.length];
    }

    /** Adds what it repaints to the rectangle. */
    void paint(Frame leds, Rectangle changed) {
        boolean shaped = pitch >= SMALLEST_SHAPED_PITCH;
        if (shaped) {
            spreadGlow(leds);
        }
        for (int y = 0; y < rows; y++) {
            for (int x = 0; x < columns; x++) {
                int colour = leds.get(x, y);
                if (colour == painted[y * columns + x] && !glowChanged(x, y)) {
                    continue;
                }
                painted[y * columns + x] = colour;
                if (shaped) {
                    paintLed(x, y, colour);
                } else {
                    paintSquare(x, y, colour);
                }
                changed.add(new Rectangle(place.x + x * pitch, place.y + y * pitch, pitch, pitch));
            }
        }
    }

    /** How much of each pixel of a cell the LED covers: a disc with a soft rim. */
    static int[] lens(int pitch) {
        double radius = 0.45 * pitch;
        double rim = Math.max(1.0, 0.07 * pitch);
        int[] coverage = new int[pitch * pitch];
        for (int y = 0; y < pitch; y++) {
            for (int x = 0; x < pitch; x++) {
                double fromCentre = StrictMath.hypot(x + 0.5 - pitch / 2.0, y + 0.5 - pitch / 2.0);
                double inside = (radius - fromCentre) / rim + 0.5;
                coverage[y * pitch + x] = (int) Math.round(Colours.FULL * Math.max(0, Math.min(1, inside)));
            }
        }
        return coverage;
    }

    /** Works out the glow at every corner between cells. Within a cell it is blended from the four corners. */
    private void spreadGlow(Frame leds) {
        // Two unlit columns lie on each side.
        long[] down = new long[columns + 4];
        for (int y = 0; y <= rows; y++) {
            for (int x = 0; x < columns; x++) {
                down[x + 2] = lanes(leds, x, y - 2)
                        + NEAR_PARTS * (lanes(leds, x, y - 1) + lanes(leds, x, y))
                        + lanes(leds, x, y + 1);
            }
            for (int x = 0; x <= columns; x++) {
                long sum = down[x] + NEAR_PARTS * (down[x + 1] + down[x + 2]) + down[x + 3];
                int colour = Rgb.of(channel(sum, 2), channel(sum, 1), channel(sum, 0));
                int corner = y * (columns + 1) + x;
                glowMoved[corner] = colour != glow[corner];
                glow[corner] = colour;
            }
        }
    }

    private long lanes(Frame leds, int x, int y) {
        int colour = y < 0 || y >= rows ? 0 : leds.get(x, y);
        return (long) Rgb.red(colour) << (2 * LANE) | (long) Rgb.green(colour) << LANE | Rgb.blue(colour);
    }

    private static int channel(long sum, int lane) {
        return ((int) (sum >> (lane * LANE)) & ((1 << LANE) - 1)) / GLOW_DIVISOR;
    }

    private boolean glowChanged(int x, int y) {
        int above = y * (columns + 1) + x;
        int below = above + columns + 1;
        return glowMoved[above] || glowMoved[above + 1] || glowMoved[below] || glowMoved[below + 1];
    }

    private void paintLed(int x, int y, int colour) {
        int above = y * (columns + 1) + x;
        int below = above + columns + 1;
        int face = Colours.lighter(colour, UNLIT_LED);
        for (int row = 0; row < pitch; row++) {
            int left = Colours.mix(glow[above], glow[below], shares[row]);
            int right = Colours.mix(glow[above + 1], glow[below + 1], shares[row]);
            int start = startOf(x, y, row);
            for (int column = 0; column < pitch; column++) {
                int covered = lens[row * pitch + column];
                if (covered == Colours.FULL && colour != 0) {
                    pixels[start + column] = face;
                    continue;
                }
                // The glow never nears 255, so adding the board cannot carry from one channel into the next.
                int spill = Colours.mix(left, right, shares[column]) + BOARD;
                pixels[start + column] = Colours.mix(spill, colour == 0 ? Colours.lighter(face, spill) : face, covered);
            }
        }
    }

    private int startOf(int x, int y, int row) {
        return (place.y + y * pitch + row) * stride + place.x + x * pitch;
    }

    private void paintSquare(int x, int y, int colour) {
        for (int row = 0; row < pitch; row++) {
            int start = startOf(x, y, row);
            Arrays.fill(pixels, start, start + pitch, colour);
        }
    }
}
