package dev.wallkick.sim.picture;

import dev.wallkick.firmware.render.canvas.Colours;
import dev.wallkick.hal.Frame;
import java.awt.Rectangle;
import java.util.Arrays;

/**
 * Draws one panel into a GIF's frames. An LED is a disc of one colour, which is sent again only when it would look
 * wrong. The glow and soft rims of {@link LedPainter} would make the file several times the size.
 */
final class LedStamper {
    private static final int NEVER = -1;

    /** The eye follows a changing colour only roughly. One that has stood for this many frames is made nearly exact. */
    private static final int FRAMES_TO_SETTLE = 8;

    private final Rectangle place;
    private final int pitch;
    private final int unlit;
    private final boolean[] disc;
    private final int[] colours;
    private final int[] framesStill;
    private final int[] shown;

    LedStamper(Frame panel, Rectangle place) {
        this.place = place;
        pitch = place.width / panel.width();
        boolean shaped = pitch >= LedPainter.SMALLEST_SHAPED_PITCH;
        unlit = shaped ? LedPainter.UNLIT_LED : Colours.BLACK;
        int[] lens = LedPainter.lens(pitch);
        disc = new boolean[lens.length];
        for (int at = 0; at < lens.length; at++) {
            disc[at] = !shaped || lens[at] >= Colours.FULL / 2;
        }
        colours = new int[panel.width() * panel.height()];
        framesStill = new int[colours.length];
        shown = new int[colours.length];
        Arrays.fill(shown, NEVER);
    }

    void stamp(Frame leds, Gif gif) {
        for (int led = 0; led < colours.length; led++) {
            int colour = leds.get(led);
            framesStill[led] = colour == colours[led] ? framesStill[led] + 1 : 0;
            colours[led] = colour;
            int face = Colours.lighter(colour, unlit);
            int peak = Colours.peak(colour);
            int slack = framesStill[led] < FRAMES_TO_SETTLE ? 6 + peak / 8 : 4 + peak / 64;
            if (shown[led] == NEVER || Rgb.distance(shown[led], face) > slack) {
                int entry = gif.palette().entryFor(face, slack * 3 / 4);
                shown[led] = gif.palette().colour(entry);
                int left = place.x + led % leds.width() * pitch;
                int top = place.y + led / leds.width() * pitch;
                gif.stamp(new Rectangle(left, top, pitch, pitch), disc, entry);
            }
        }
    }
}
