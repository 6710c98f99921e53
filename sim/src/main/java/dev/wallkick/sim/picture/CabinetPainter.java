package dev.wallkick.sim.picture;

import dev.wallkick.hal.Frame;
import java.awt.Rectangle;
import java.awt.image.BufferedImage;
import java.util.ArrayList;
import java.util.List;

/** Paints all of a cabinet's panels into one image. */
public final class CabinetPainter {
    /** The longer side of a saved picture, unless a scale is asked for. */
    private static final int USUAL_SIDE = 640;

    private final List<LedPainter> painters = new ArrayList<>();
    private final BufferedImage image;

    /** The panels give only their sizes. The pitch is the main panel's pixels to an LED. */
    public CabinetPainter(List<Frame> panels, int pitch) {
        Arrangement arrangement = Arrangement.of(panels, pitch);
        image = new BufferedImage(arrangement.width(), arrangement.height(), BufferedImage.TYPE_INT_RGB);
        for (int index = 0; index < panels.size(); index++) {
            painters.add(new LedPainter(
                    panels.get(index), image, arrangement.places().get(index)));
        }
    }

    public static BufferedImage picture(List<Frame> panels, int pitch) {
        CabinetPainter painter = new CabinetPainter(panels, pitch);
        painter.paint(panels);
        return painter.image;
    }

    /** The pitch that makes a picture of a handy size. */
    public static int usualPitch(List<Frame> panels) {
        return Math.max(4, Arrangement.pitchToFit(panels, USUAL_SIDE, USUAL_SIDE));
    }

    /** The one image that {@link #paint} keeps up to date. */
    public BufferedImage image() {
        return image;
    }

    /** Returns the part of the image that changed, which is empty if none did. */
    public Rectangle paint(List<Frame> panels) {
        Rectangle changed = new Rectangle(0, 0, -1, -1);
        for (int index = 0; index < painters.size(); index++) {
            painters.get(index).paint(panels.get(index), changed);
        }
        return changed;
    }
}
