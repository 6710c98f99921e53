package dev.wallkick.sim.picture;

import dev.wallkick.hal.Frame;
import java.awt.Rectangle;
import java.util.List;

/**
 * Where a cabinet's panels go in a picture: the main one below, and any second one centred above it. Each takes a whole
 * number of pixels to an LED.
 */
public record Arrangement(int width, int height, List<Rectangle> places) {
    /** Lays out the main panel, which comes first, at that many pixels to an LED. */
    public static Arrangement of(List<Frame> panels, int pitch) {
        Frame main = panels.get(0);
        Rectangle lower = new Rectangle(main.width() * pitch, main.height() * pitch);
        if (panels.size() == 1) {
            return new Arrangement(lower.width, lower.height, List.of(lower));
        }
        Frame second = panels.get(1);
        int secondPitch = Math.max(1, Math.min(lower.width / second.width(), lower.height / (3 * second.height())));
        Rectangle upper = new Rectangle(second.width() * secondPitch, second.height() * secondPitch);
        int width = Math.max(lower.width, upper.width);
        upper.x = (width - upper.width) / 2;
        lower.x = (width - lower.width) / 2;
        lower.y = upper.height + Math.max(1, lower.height / 18);
        return new Arrangement(width, lower.y + lower.height, List.of(lower, upper));
    }

    /** The largest pitch at which the panels fit that many pixels, or 1 if none does. */
    public static int pitchToFit(List<Frame> panels, int width, int height) {
        Frame main = panels.get(0);
        for (int pitch = Math.min(width / main.width(), height / main.height()); pitch > 1; pitch--) {
            Arrangement tried = of(panels, pitch);
            if (tried.width <= width && tried.height <= height) {
                return pitch;
            }
        }
        return 1;
    }
}
