package dev.wallkick.sim.swing;

import dev.wallkick.hal.display.DisplayType;
import dev.wallkick.hal.display.Topology;
import dev.wallkick.sim.chip.Panel;
import dev.wallkick.sim.machine.PanelFacts;
import dev.wallkick.sim.swing.widget.Look;
import dev.wallkick.sim.swing.widget.Pen;
import java.awt.Color;
import java.awt.Font;
import java.awt.Rectangle;
import java.awt.geom.Line2D;
import java.awt.geom.Point2D;
import java.util.ArrayList;
import java.util.List;

/** Draws the way that the data wire runs over a panel, from its first LED or module to its last. */
final class WireOverlay {
    private static final int LEDS_PER_MODULE = 64;
    private static final int STEPS_BETWEEN_ARROWS = 7;
    private static final double SMALLEST_PITCH_FOR_ARROWS = 10;
    private static final double TAG_RADIUS = 13;

    private WireOverlay() {}

    /** A HUB75 panel is scanned, not chained, so it has no path to draw. */
    static boolean hasPath(DisplayType type) {
        return type.topology() != Topology.SCANNED;
    }

    /** The place is in the screen's pixels, of which the scale make one of Swing's. */
    static void paint(Pen pen, PanelFacts panel, Rectangle place, double scale) {
        if (!hasPath(panel.hardware().type())) {
            return;
        }
        double pitch = place.getWidth() / panel.leds().width();
        List<Point2D> stops = stops(panel, place, pitch);
        double neighbour = stops.size() < 2 ? 0 : 1.5 * stops.get(0).distance(stops.get(1));
        boolean fewStops = stops.size() <= 2 * STEPS_BETWEEN_ARROWS;
        for (int index = 1; index < stops.size(); index++) {
            Point2D from = stops.get(index - 1);
            Point2D to = stops.get(index);
            boolean leap = from.distance(to) > neighbour;
            Color colour = Look.translucent(Color.WHITE, leap ? 0.22 : 0.7);
            boolean arrow =
                    fewStops || (index % STEPS_BETWEEN_ARROWS == 0 && pitch >= SMALLEST_PITCH_FOR_ARROWS * scale);
            if (arrow && !leap) {
                double middleX = (from.getX() + to.getX()) / 2;
                double middleY = (from.getY() + to.getY()) / 2;
                pen.stroke(Pen.arrow(from.getX(), from.getY(), middleX, middleY, 6 * scale), colour, 1.5 * scale);
            }
            pen.stroke(new Line2D.Double(from, to), colour, 1.5 * scale);
        }
        tag(pen, stops.get(stops.size() - 1), "END", Look.MUTED, scale);
        tag(pen, stops.get(0), "IN", Look.GOOD, scale);
    }

    /** The middle of each LED in turn or, on a MAX7219 chain, of each module. */
    private static List<Point2D> stops(PanelFacts panel, Rectangle place, double pitch) {
        int ledsPerStop = panel.hardware().type().topology() == Topology.MODULES ? LEDS_PER_MODULE : 1;
        List<Integer> path =
                panel.wirePath().stream().filter(pixel -> pixel != Panel.HIDDEN).toList();
        int columns = panel.leds().width();
        List<Point2D> stops = new ArrayList<>();
        for (int first = 0; first < path.size(); first += ledsPerStop) {
            Rectangle leds = new Rectangle(0, 0, -1, -1);
            for (int pixel : path.subList(first, first + ledsPerStop)) {
                leds.add(new Rectangle(pixel % columns, pixel / columns, 1, 1));
            }
            stops.add(new Point2D.Double(place.x + leds.getCenterX() * pitch, place.y + leds.getCenterY() * pitch));
        }
        return stops;
    }

    private static void tag(Pen pen, Point2D at, String text, Color colour, double scale) {
        Font font = Look.SMALL_BOLD.deriveFont((float) (9 * scale));
        pen.fill(Pen.disc(at.getX(), at.getY(), TAG_RADIUS * scale), colour);
        pen.centred(text, at.getX(), at.getY(), font, Look.WELL);
    }
}
