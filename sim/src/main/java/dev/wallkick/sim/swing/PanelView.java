package dev.wallkick.sim.swing;

import dev.wallkick.hal.Frame;
import dev.wallkick.sim.machine.PanelFacts;
import dev.wallkick.sim.machine.Snapshot;
import dev.wallkick.sim.picture.Arrangement;
import dev.wallkick.sim.picture.LedPainter;
import dev.wallkick.sim.swing.widget.Look;
import dev.wallkick.sim.swing.widget.Pen;
import java.awt.Color;
import java.awt.Graphics;
import java.awt.Graphics2D;
import java.awt.GraphicsConfiguration;
import java.awt.Rectangle;
import java.awt.Shape;
import java.awt.Toolkit;
import java.awt.geom.AffineTransform;
import java.util.ArrayList;
import java.util.List;
import javax.swing.JComponent;
import javax.swing.RepaintManager;

/** The cabinet's displays, as large as fits at a whole number of the screen's own pixels to an LED. */
final class PanelView extends JComponent {
    private static final int BEZEL = 6;

    /** Room for the bezel, and a little air round it. */
    static final int MARGIN = BEZEL + 5;

    private final List<LedPainter> painters = new ArrayList<>();
    /** In the screen's pixels, which on a high-density screen are smaller than Swing's. */
    private List<Rectangle> places = List.of();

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
        boolean sameHardware = hardwareOf(next).equals(hardwareOf(snapshot));
        snapshot = next;
        GraphicsConfiguration screen = getGraphicsConfiguration();
        if (!sameHardware || painters.isEmpty() || screen == null) {
            places = List.of();
            painters.clear();
            repaint();
            return;
        }
        double scale = screen.getDefaultTransform().getScaleX();
        for (int index = 0; index < painters.size(); index++) {
            Rectangle changed =
                    painters.get(index).paint(next.panels().get(index).leds());
            if (!changed.isEmpty()) {
                changed.translate(places.get(index).x, places.get(index).y);
                changed.grow(1, 1);
                repaint(AffineTransform.getScaleInstance(1 / scale, 1 / scale)
                        .createTransformedShape(changed)
                        .getBounds());
            }
        }
    }

    /** Paints what is due at once. X11 would otherwise hold the picture back until its buffer fills. */
    void flush() {
        RepaintManager.currentManager(this).paintDirtyRegions();
        Toolkit.getDefaultToolkit().sync();
    }

    private static List<?> hardwareOf(Snapshot snapshot) {
        return snapshot.panels().stream().map(PanelFacts::hardware).toList();
    }

    @Override
    protected void paintComponent(Graphics target) {
        Graphics2D graphics = (Graphics2D) target.create();
        graphics.setColor(Look.BACKDROP);
        graphics.fillRect(0, 0, getWidth(), getHeight());
        AffineTransform swing = graphics.getTransform();
        double scale = swing.getScaleX();
        arrange(scale);
        graphics.setTransform(AffineTransform.getTranslateInstance(
                Math.rint(swing.getTranslateX()), Math.rint(swing.getTranslateY())));
        Pen pen = new Pen(graphics);
        for (int index = 0; index < places.size(); index++) {
            Rectangle place = places.get(index);
            if (!place.contains(graphics.getClipBounds())) {
                paintBezel(pen, place, BEZEL * scale);
            }
            graphics.drawImage(painters.get(index).image(), place.x, place.y, null);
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

    private void arrange(double scale) {
        List<Frame> leds = snapshot.leds();
        int width = (int) (getWidth() * scale);
        int height = (int) (getHeight() * scale);
        int margins = (int) (2 * MARGIN * scale);
        Arrangement fitted = Arrangement.of(leds, Arrangement.pitchToFit(leds, width - margins, height - margins));
        List<Rectangle> centred = new ArrayList<>();
        for (Rectangle place : fitted.places()) {
            Rectangle moved = new Rectangle(place);
            moved.translate((width - fitted.width()) / 2, (height - fitted.height()) / 2);
            centred.add(moved);
        }
        if (centred.equals(places)) {
            return;
        }
        places = centred;
        painters.clear();
        for (int index = 0; index < leds.size(); index++) {
            Frame panel = leds.get(index);
            LedPainter painter = new LedPainter(panel.width(), panel.height(), places.get(index).width / panel.width());
            painter.paint(panel);
            painters.add(painter);
        }
    }
}
