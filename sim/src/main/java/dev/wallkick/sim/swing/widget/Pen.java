package dev.wallkick.sim.swing.widget;

import java.awt.BasicStroke;
import java.awt.Color;
import java.awt.Font;
import java.awt.Graphics;
import java.awt.Graphics2D;
import java.awt.RenderingHints;
import java.awt.Shape;
import java.awt.geom.Ellipse2D;
import java.awt.geom.Path2D;
import java.awt.geom.RoundRectangle2D;

/** Smooth shapes and text, in fewer words than Java 2D takes. Text is placed by the middle of its line. */
public final class Pen {
    private static final double LINE_SPACING = 1.4;

    private final Graphics2D graphics;

    public Pen(Graphics target) {
        graphics = (Graphics2D) target;
        graphics.setRenderingHint(RenderingHints.KEY_ANTIALIASING, RenderingHints.VALUE_ANTIALIAS_ON);
        graphics.setRenderingHint(RenderingHints.KEY_TEXT_ANTIALIASING, RenderingHints.VALUE_TEXT_ANTIALIAS_ON);
        graphics.setRenderingHint(RenderingHints.KEY_STROKE_CONTROL, RenderingHints.VALUE_STROKE_PURE);
    }

    public static Shape box(double x, double y, double width, double height, double radius) {
        return new RoundRectangle2D.Double(x, y, width, height, 2 * radius, 2 * radius);
    }

    public static Shape disc(double centreX, double centreY, double radius) {
        return new Ellipse2D.Double(centreX - radius, centreY - radius, 2 * radius, 2 * radius);
    }

    /** A line with a head of that size at its end. */
    public static Shape arrow(double fromX, double fromY, double toX, double toY, double head) {
        double back = Math.atan2(fromY - toY, fromX - toX);
        double spread = Math.PI / 5;
        Path2D arrow = new Path2D.Double();
        arrow.moveTo(fromX, fromY);
        arrow.lineTo(toX, toY);
        arrow.moveTo(toX + head * Math.cos(back - spread), toY + head * Math.sin(back - spread));
        arrow.lineTo(toX, toY);
        arrow.lineTo(toX + head * Math.cos(back + spread), toY + head * Math.sin(back + spread));
        return arrow;
    }

    public void fill(Shape shape, Color colour) {
        graphics.setColor(colour);
        graphics.fill(shape);
    }

    public void stroke(Shape shape, Color colour, double thickness) {
        graphics.setColor(colour);
        graphics.setStroke(new BasicStroke((float) thickness, BasicStroke.CAP_ROUND, BasicStroke.JOIN_ROUND));
        graphics.draw(shape);
    }

    public int width(String text, Font font) {
        return graphics.getFontMetrics(font).stringWidth(text);
    }

    public void text(String text, double left, double middle, Font font, Color colour) {
        graphics.setFont(font);
        graphics.setColor(colour);
        // Capitals are about 0.72 of the font's size tall.
        graphics.drawString(text, (int) Math.round(left), (int) Math.round(middle + 0.36 * font.getSize()));
    }

    public void centred(String text, double centre, double middle, Font font, Color colour) {
        text(text, centre - width(text, font) / 2.0, middle, font, colour);
    }

    public void rightAligned(String text, double right, double middle, Font font, Color colour) {
        text(text, right - width(text, font), middle, font, colour);
    }

    /** Breaks the text between words to fit the width. */
    public void paragraph(String text, int left, int firstMiddle, int width, Font font, Color colour) {
        double middle = firstMiddle;
        String line = "";
        for (String word : text.split(" ", -1)) {
            String longer = line.isEmpty() ? word : line + " " + word;
            if (!line.isEmpty() && width(longer, font) > width) {
                text(line, left, middle, font, colour);
                middle += LINE_SPACING * font.getSize();
                longer = word;
            }
            line = longer;
        }
        text(line, left, middle, font, colour);
    }
}
