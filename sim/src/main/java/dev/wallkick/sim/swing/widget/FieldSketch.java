package dev.wallkick.sim.swing.widget;

import dev.wallkick.sim.inspect.Cell;
import dev.wallkick.sim.inspect.FilledCells;
import java.awt.Color;
import java.awt.Rectangle;
import java.awt.Shape;
import java.awt.geom.Area;
import java.awt.geom.Line2D;
import java.awt.geom.Rectangle2D;
import java.util.List;

/** Draws a part of a field, and marks on it, as large as fits some space. */
public final class FieldSketch {
    private final Pen pen;
    private final Rectangle part;
    private final int size;
    private final int left;
    private final int top;

    /** The part is in cells, with y counting up; the space is in pixels. */
    public FieldSketch(Pen pen, Rectangle part, Rectangle space) {
        this.pen = pen;
        this.part = part;
        size = Math.max(1, Math.min(space.width / part.width, space.height / part.height));
        left = space.x + (space.width - size * part.width) / 2;
        top = space.y + (space.height - size * part.height) / 2;
    }

    public void board(FilledCells board) {
        pen.fill(new Rectangle(left, top, size * part.width, size * part.height), Look.RAISED);
        for (int y = part.y; y < part.y + part.height; y++) {
            for (int x = part.x; x < part.x + part.width; x++) {
                Cell cell = new Cell(x, y);
                if (board.isOutside(cell)) {
                    wall(cell);
                } else {
                    pen.fill(square(cell), board.isFilled(cell) ? Look.STACK : Look.WELL);
                }
            }
        }
    }

    private void wall(Cell cell) {
        Rectangle2D whole = whole(cell);
        pen.fill(whole, Look.LINE);
        pen.stroke(
                new Line2D.Double(whole.getMinX() + 1, whole.getMaxY() - 1, whole.getMaxX() - 1, whole.getMinY() + 1),
                Look.STACK,
                1);
    }

    public void blocks(List<Cell> cells, Color colour) {
        cells.forEach(cell -> pen.fill(square(cell), colour));
    }

    /** One line round all the cells. */
    public void outline(List<Cell> cells, Color colour) {
        Area shape = new Area();
        cells.forEach(cell -> shape.add(new Area(whole(cell))));
        pen.stroke(shape, colour, 1.5);
    }

    /** Marks a cell that is in the way, by shape as well as by colour. */
    public void cross(Cell cell) {
        pen.fill(square(cell), Look.BAD);
        double arm = size * 0.22;
        double x = centreX(cell.x());
        double y = centreY(cell.y());
        pen.stroke(new Line2D.Double(x - arm, y - arm, x + arm, y + arm), Color.WHITE, 2);
        pen.stroke(new Line2D.Double(x - arm, y + arm, x + arm, y - arm), Color.WHITE, 2);
    }

    /** Marks the point about which a piece turns, and how far a kick carries it. Positions may lie between cells. */
    public void pivot(double x, double y, int dx, int dy) {
        if (dx != 0 || dy != 0) {
            Shape arrow = Pen.arrow(centreX(x), centreY(y), centreX(x + dx), centreY(y + dy), size * 0.4);
            pen.stroke(arrow, Look.WELL, 4);
            pen.stroke(arrow, Color.WHITE, 1.8);
        }
        pen.fill(Pen.disc(centreX(x), centreY(y), 4), Look.WELL);
        pen.fill(Pen.disc(centreX(x), centreY(y), 2.8), Color.WHITE);
    }

    public void label(Cell cell, String text, Color colour) {
        pen.centred(text, centreX(cell.x()), centreY(cell.y()), Look.SMALL_BOLD, colour);
    }

    private double centreX(double x) {
        return left + (x - part.x + 0.5) * size;
    }

    private double centreY(double y) {
        return top + (part.y + part.height - y - 0.5) * size;
    }

    private Rectangle2D whole(Cell cell) {
        return new Rectangle2D.Double(centreX(cell.x()) - size / 2.0, centreY(cell.y()) - size / 2.0, size, size);
    }

    private Shape square(Cell cell) {
        Rectangle2D whole = whole(cell);
        return Pen.box(whole.getX() + 0.5, whole.getY() + 0.5, size - 1, size - 1, size / 8.0);
    }
}
