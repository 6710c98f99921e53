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
public final class LedPainter {
    /** With fewer pixels than this to an LED there is no room for a gap, so LEDs are plain squares. */
    private static final int SMALLEST_SHAPED_PITCH = 3;

    private static final int BOARD = 0x050607;
    private static final int UNLIT_LED = 0x121417;
    private static final int NEVER_PAINTED = -1;

    /** How much each of the four LEDs in line with a corner lends to the glow there. */
    private static final int[] GLOW_SPREAD = {1, 5, 5, 1};
    /** Makes the glow amid a lit area nearly half as bright as its LEDs. More would blur small text. */
    private static final int GLOW_DIVISOR = 310;

    private final int columns;
    private final int rows;
    private final int pitch;
    private final BufferedImage image;
    private final int[] pixels;
    private final int[] lens;
    private final int[] painted;
    private int[] glow;
    private int[] paintedGlow;

    /** The pitch is the number of pixels from one LED to the next. */
    public LedPainter(int columns, int rows, int pitch) {
        this.columns = columns;
        this.rows = rows;
        this.pitch = pitch;
        image = new BufferedImage(columns * pitch, rows * pitch, BufferedImage.TYPE_INT_RGB);
        pixels = ((DataBufferInt) image.getRaster().getDataBuffer()).getData();
        lens = lens(pitch);
        painted = new int[columns * rows];
        Arrays.fill(painted, NEVER_PAINTED);
        glow = new int[(columns + 1) * (rows + 1)];
        paintedGlow = new int[glow.length];
    }

    /** The one image that {@link #paint} keeps up to date. */
    public BufferedImage image() {
        return image;
    }

    /** Returns the part of the image that changed, which is empty if none did. */
    public Rectangle paint(Frame leds) {
        boolean shaped = pitch >= SMALLEST_SHAPED_PITCH;
        if (shaped) {
            spreadGlow(leds);
        }
        Rectangle changed = new Rectangle(0, 0, -1, -1);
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
                changed.add(x * pitch, y * pitch);
                changed.add((x + 1) * pitch, (y + 1) * pitch);
            }
        }
        return changed;
    }

    /** How much of each pixel of a cell the LED covers: a disc with a soft rim. */
    private static int[] lens(int pitch) {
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
        int[] spare = paintedGlow;
        paintedGlow = glow;
        glow = spare;
        for (int y = 0; y <= rows; y++) {
            for (int x = 0; x <= columns; x++) {
                glow[y * (columns + 1) + x] = glowAt(leds, x, y);
            }
        }
    }

    private int glowAt(Frame leds, int cornerX, int cornerY) {
        int reach = GLOW_SPREAD.length / 2;
        int red = 0;
        int green = 0;
        int blue = 0;
        for (int y = Math.max(0, cornerY - reach); y < Math.min(rows, cornerY + reach); y++) {
            for (int x = Math.max(0, cornerX - reach); x < Math.min(columns, cornerX + reach); x++) {
                int colour = leds.get(x, y);
                int weight = GLOW_SPREAD[x - cornerX + reach] * GLOW_SPREAD[y - cornerY + reach];
                red += weight * Rgb.red(colour);
                green += weight * Rgb.green(colour);
                blue += weight * Rgb.blue(colour);
            }
        }
        return Rgb.of(red / GLOW_DIVISOR, green / GLOW_DIVISOR, blue / GLOW_DIVISOR);
    }

    private boolean glowChanged(int x, int y) {
        int above = y * (columns + 1) + x;
        int below = above + columns + 1;
        return glow[above] != paintedGlow[above]
                || glow[above + 1] != paintedGlow[above + 1]
                || glow[below] != paintedGlow[below]
                || glow[below + 1] != paintedGlow[below + 1];
    }

    private void paintLed(int x, int y, int colour) {
        int above = y * (columns + 1) + x;
        int below = above + columns + 1;
        int face = Rgb.lighter(colour, UNLIT_LED);
        for (int row = 0; row < pitch; row++) {
            int left = Colours.mix(glow[above], glow[below], share(row));
            int right = Colours.mix(glow[above + 1], glow[below + 1], share(row));
            int start = (y * pitch + row) * image.getWidth() + x * pitch;
            for (int column = 0; column < pitch; column++) {
                // The glow never nears 255, so adding the board cannot carry from one channel into the next.
                int spill = Colours.mix(left, right, share(column)) + BOARD;
                pixels[start + column] =
                        Colours.mix(spill, colour == 0 ? Rgb.lighter(face, spill) : face, lens[row * pitch + column]);
            }
        }
    }

    private void paintSquare(int x, int y, int colour) {
        for (int row = 0; row < pitch; row++) {
            int start = (y * pitch + row) * image.getWidth() + x * pitch;
            Arrays.fill(pixels, start, start + pitch, colour);
        }
    }

    /** How far across its cell the middle of a pixel lies. */
    private int share(int pixel) {
        return (2 * pixel + 1) * Colours.FULL / (2 * pitch);
    }
}
