package dev.wallkick.sim.swing;

import dev.wallkick.hal.Frame;
import dev.wallkick.sim.machine.Snapshot;
import dev.wallkick.sim.picture.Arrangement;
import dev.wallkick.sim.picture.CabinetPainter;
import dev.wallkick.sim.swing.widget.Look;
import dev.wallkick.sim.swing.widget.Pen;
import java.awt.Color;
import java.awt.Graphics;
import java.awt.Graphics2D;
import java.awt.GraphicsConfiguration;
import java.awt.Point;
import java.awt.Rectangle;
import java.awt.Shape;
import java.awt.Toolkit;
import java.awt.geom.AffineTransform;
import java.util.List;
import javax.swing.JComponent;
import javax.swing.RepaintManager;
import org.jspecify.annotations.Nullable;

/** The cabinet's displays, as large as fits at a whole number of the screen's own pixels to an LED. */
final class PanelView extends JComponent {
    private static final int BEZEL = 6;

    /** Room for the bezel, and a little air round it. */
    static final int MARGIN = BEZEL + 5;

    /** In the screen's pixels, which on a high-density screen are smaller than Swing's. */
    private final Point corner = new Point();

    private @Nullable CabinetPainter painter;
    private @Nullable Arrangement arrangement;

    private Snapshot snapshot;
    private boolean showsWire;

    PanelView(Snapshot first) {
        snapshot = first;
        setOpaque(true);
    }

    void setShowsWire(boolean shows) {
        showsWire = shows;
        repaint();
    }

    void show(Snapshot next) {
        boolean sameHardware = next.hardware().equals(snapshot.hardware());
        snapshot = next;
        GraphicsConfiguration screen = getGraphicsConfiguration();
        if (!sameHardware || painter == null || screen == null) {
            painter = null;
            repaint();
            return;
        }
        Rectangle changed = painter.paint(next.leds());
        if (!changed.isEmpty()) {
            double scale = screen.getDefaultTransform().getScaleX();
            changed.translate(corner.x, corner.y);
            changed.grow(1, 1);
            repaint(AffineTransform.getScaleInstance(1 / scale, 1 / scale)
                    .createTransformedShape(changed)
                    .getBounds());
        }
    }

    /** Paints what is due at once. X11 would otherwise hold the picture back until its buffer fills. */
    void flush() {
        RepaintManager.currentManager(this).paintDirtyRegions();
        Toolkit.getDefaultToolkit().sync();
    }

    @Override
    protected void paintComponent(Graphics target) {
        Graphics2D graphics = (Graphics2D) target.create();
        graphics.setColor(Look.BACKDROP);
        graphics.fillRect(0, 0, getWidth(), getHeight());
        AffineTransform swing = graphics.getTransform();
        double scale = swing.getScaleX();
        List<Frame> leds = snapshot.leds();
        int width = (int) (getWidth() * scale);
        int height = (int) (getHeight() * scale);
        int margins = (int) (2 * MARGIN * scale);
        int pitch = Arrangement.pitchToFit(leds, width - margins, height - margins);
        Arrangement fitted = Arrangement.of(leds, pitch);
        if (painter == null || !fitted.equals(arrangement)) {
            arrangement = fitted;
            painter = new CabinetPainter(leds, pitch);
            painter.paint(leds);
        }
        corner.move((width - fitted.width()) / 2, (height - fitted.height()) / 2);
        graphics.setTransform(AffineTransform.getTranslateInstance(
                Math.rint(swing.getTranslateX()) + corner.x, Math.rint(swing.getTranslateY()) + corner.y));
        Pen pen = new Pen(graphics);
        for (int index = 0; index < leds.size(); index++) {
            Rectangle place = fitted.places().get(index);
            if (!place.contains(graphics.getClipBounds())) {
                paintBezel(pen, place, BEZEL * scale);
            }
            graphics.drawImage(
                    painter.image().getSubimage(place.x, place.y, place.width, place.height), place.x, place.y, null);
            if (showsWire) {
                WireOverlay.paint(pen, snapshot.panels().get(index), place, scale);
            }
        }
        graphics.dispose();
    }

    private static void paintBezel(Pen pen, Rectangle place, double thickness) {
        Shape bezel = Pen.box(
                place.x - thickness,
                place.y - thickness,
                place.width + 2 * thickness,
                place.height + 2 * thickness,
                thickness);
        pen.fill(bezel, Color.BLACK);
        pen.stroke(bezel, Look.LINE, thickness / BEZEL);
    }
}
