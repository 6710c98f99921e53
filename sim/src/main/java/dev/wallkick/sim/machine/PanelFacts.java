package dev.wallkick.sim.machine;

import dev.wallkick.firmware.render.canvas.Colours;
import dev.wallkick.hal.Frame;
import dev.wallkick.hal.display.DisplaySettings;
import dev.wallkick.sim.chip.Panel;
import java.util.List;

/**
 * One display at one moment.
 *
 * @param leds the panel as a person sees it, which nothing changes afterwards
 * @param wirePath as {@link Panel#wirePath}
 */
public record PanelFacts(
        Frame leds, DisplaySettings hardware, List<Integer> wirePath, int milliamps, int frameBytes, long wireNanos) {
    private static final int WHITE = 0xFF;
    /** The eye adapts to a dimmed panel, though not fully: this is 0.8 of the exponent that would undo the dimming. */
    private static final double ADAPTATION = 0.8 / 2.2;

    static PanelFacts of(Panel panel) {
        return new PanelFacts(
                asSeen(panel),
                panel.hardware(),
                panel.wirePath(),
                panel.milliamps(),
                panel.frameBytes(),
                panel.wireNanos());
    }

    /** An LED at a fifth of its duty still dazzles, where a monitor at a fifth of white is murky. */
    static Frame asSeen(Panel panel) {
        double gain = StrictMath.pow(100.0 / panel.hardware().light().brightness(), ADAPTATION);
        return panel.picture(colour -> brighten(colour, gain));
    }

    /** Stops at the monitor's limit, so that the hue stays true. */
    private static int brighten(int colour, double gain) {
        int red = colour >> 16;
        int green = colour >> 8 & WHITE;
        int blue = colour & WHITE;
        double factor = Math.min(gain, WHITE / (double) Colours.peak(colour));
        return (int) Math.round(red * factor) << 16
                | (int) Math.round(green * factor) << 8
                | (int) Math.round(blue * factor);
    }
}
