package dev.wallkick.sim.picture;

import dev.wallkick.hal.Frame;
import java.awt.Graphics2D;
import java.awt.Rectangle;
import java.awt.image.BufferedImage;
import java.util.ArrayList;
import java.util.List;

/** Paints all of a cabinet's panels into one image. */
public final class CabinetPainter {
    /** The longer side of a saved picture, unless a scale is asked for. */
    private static final int USUAL_SIDE = 640;

    private final Arrangement arrangement;
    private final List<LedPainter> painters = new ArrayList<>();
    private final BufferedImage image;

    /** The panels give only their sizes. The pitch is the main panel's pixels to an LED. */
    public CabinetPainter(List<Frame> panels, int pitch) {
        arrangement = Arrangement.of(panels, pitch);
        for (int index = 0; index < panels.size(); index++) {
            Frame panel = panels.get(index);
            int ownPitch = arrangement.places().get(index).width / panel.width();
            painters.add(new LedPainter(panel.width(), panel.height(), ownPitch));
        }
        image = new BufferedImage(arrangement.width(), arrangement.height(), BufferedImage.TYPE_INT_RGB);
    }

    /** The pitch that makes a picture of a handy size. */
    public static int usualPitch(List<Frame> panels) {
        return Math.max(4, Arrangement.pitchToFit(panels, USUAL_SIDE, USUAL_SIDE));
    }

    /** Returns the same image every time, brought up to date. */
    public BufferedImage paint(List<Frame> panels) {
        Graphics2D graphics = image.createGraphics();
        for (int index = 0; index < painters.size(); index++) {
            LedPainter painter = painters.get(index);
            Rectangle place = arrangement.places().get(index);
            if (!painter.paint(panels.get(index)).isEmpty()) {
                graphics.drawImage(painter.image(), place.x, place.y, null);
            }
        }
        graphics.dispose();
        return image;
    }
}
