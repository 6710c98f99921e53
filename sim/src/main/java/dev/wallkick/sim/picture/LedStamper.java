package dev.wallkick.sim.picture;

import dev.wallkick.firmware.render.canvas.Colours;
import dev.wallkick.hal.Frame;
import java.awt.Rectangle;
import java.util.Arrays;

/**
 * Draws one panel into a GIF's frames. An LED is a face, a rim and a glow of one colour each, and each is sent again only
 * when it would look wrong. The smooth shades of {@link LedPainter} would make the file twice the size.
 */
final class LedStamper {
    private static final int NEVER = -1;
    private static final int GLOW = 0;
    private static final int RIM = 1;
    private static final int FACE = 2;

    /** The eye follows a changing colour only roughly. One that has stood for this many frames is made nearly exact. */
    private static final int FRAMES_TO_SETTLE = 8;

    private static final int LEAST_SLACK = 4;
    private static final int UNLIT_LED = 0x101010;
    private static final int RIM_SHARE = 170;

    /** Of a sum whose weights make 16, so the glow amid a lit area is nearly half as bright as its LEDs. */
    private static final int GLOW_DIVISOR = 35;

    private final Rectangle place;
    private final int pitch;
    private final boolean shaped;
    private final int[] parts;
    private final int[] colours;
    private final int[] framesStill;
    private final int[] shownFaces;
    private final int[] shownGlows;

    LedStamper(Frame panel, Rectangle place) {
        this.place = place;
        pitch = place.width / panel.width();
        shaped = pitch >= LedPainter.SMALLEST_SHAPED_PITCH;
        parts = LedPainter.lens(pitch);
        Arrays.setAll(parts, at -> shaped ? Math.round(FACE * parts[at] / (float) Colours.FULL) : FACE);
        colours = new int[panel.width() * panel.height()];
        framesStill = new int[colours.length];
        shownFaces = new int[colours.length];
        Arrays.fill(shownFaces, NEVER);
        shownGlows = shownFaces.clone();
    }

    void stamp(Frame leds, Gif gif) {
        for (int y = 0; y < leds.height(); y++) {
            for (int x = 0; x < leds.width(); x++) {
                stampLed(leds, x, y, gif);
            }
        }
    }

    private void stampLed(Frame leds, int x, int y, Gif gif) {
        int led = y * leds.width() + x;
        int colour = leds.get(led);
        framesStill[led] = colour == colours[led] ? framesStill[led] + 1 : 0;
        colours[led] = colour;
        int glow = shaped ? glowAt(leds, x, y) : 0;

        int face = shaped ? Colours.lighter(colour, UNLIT_LED) : colour;
        int faceSlack = LEAST_SLACK + Colours.peak(colour) / (framesStill[led] < FRAMES_TO_SETTLE ? 12 : 64);
        int glowSlack = LEAST_SLACK + Colours.peak(glow) / 2;

        boolean newFace = isWrong(shownFaces[led], face, faceSlack);
        boolean newGlow = shaped && isWrong(shownGlows[led], glow, glowSlack);
        if (!newFace && !newGlow) {
            return;
        }
        GifPalette palette = gif.palette();
        int[] entries = {GifPalette.CLEAR, GifPalette.CLEAR, GifPalette.CLEAR};
        if (newFace) {
            entries[FACE] = palette.entryFor(face, faceSlack * 3 / 4);
            shownFaces[led] = palette.colour(entries[FACE]);
        }
        if (newFace && shaped) {
            int rim = Colours.scale(shownFaces[led], RIM_SHARE);
            entries[RIM] = palette.entryFor(rim, Colours.peak(rim) / 8);
        }
        if (newGlow) {
            entries[GLOW] = palette.entryFor(glow, glowSlack / 2);
            shownGlows[led] = palette.colour(entries[GLOW]);
        }
        gif.stamp(new Rectangle(place.x + x * pitch, place.y + y * pitch, pitch, pitch), parts, entries);
    }

    private static boolean isWrong(int shown, int wanted, int slack) {
        return shown != wanted && (shown == NEVER || Rgb.distance(shown, wanted) > slack);
    }

    private static int glowAt(Frame leds, int ledX, int ledY) {
        int redAndBlue = 0;
        int green = 0;
        for (int y = Math.max(0, ledY - 1); y <= Math.min(leds.height() - 1, ledY + 1); y++) {
            for (int x = Math.max(0, ledX - 1); x <= Math.min(leds.width() - 1, ledX + 1); x++) {
                int weight = (x == ledX ? 2 : 1) * (y == ledY ? 2 : 1);
                redAndBlue += weight * (leds.get(x, y) & 0xFF00FF);
                green += weight * Rgb.green(leds.get(x, y));
            }
        }
        return Rgb.of((redAndBlue >> 16) / GLOW_DIVISOR, green / GLOW_DIVISOR, (redAndBlue & 0xFFFF) / GLOW_DIVISOR);
    }
}
