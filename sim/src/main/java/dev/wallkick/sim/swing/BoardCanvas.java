package dev.wallkick.sim.swing;

import dev.wallkick.firmware.engine.field.Piece;
import dev.wallkick.sim.inspect.Cell;
import dev.wallkick.sim.inspect.FilledCells;
import dev.wallkick.sim.swing.widget.FieldSketch;
import dev.wallkick.sim.swing.widget.Look;
import dev.wallkick.sim.swing.widget.Pen;
import java.awt.Dimension;
import java.awt.Graphics;
import java.awt.Point;
import java.awt.Rectangle;
import java.awt.event.MouseAdapter;
import java.awt.event.MouseEvent;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import javax.swing.JComponent;
import javax.swing.SwingUtilities;

/** A board to paint on. A stroke that starts on an empty cell fills, and any other rubs out. */
final class BoardCanvas extends JComponent {
    private static final int CELL = 27;

    private final Set<Cell> stack = new HashSet<>();
    private Map<Cell, Piece> preview = Map.of();
    private int columns;
    private int rows;
    private boolean filling;
    private Point lastPoint = new Point();

    /** The listener hears before and after each stroke. */
    BoardCanvas(Runnable betweenStrokes) {
        MouseAdapter brush = new MouseAdapter() {
            @Override
            public void mousePressed(MouseEvent event) {
                betweenStrokes.run();
                lastPoint = event.getPoint();
                filling = SwingUtilities.isLeftMouseButton(event) && !stack.contains(cellAt(lastPoint.x, lastPoint.y));
                strokeTo(lastPoint);
            }

            @Override
            public void mouseDragged(MouseEvent event) {
                strokeTo(event.getPoint());
            }

            @Override
            public void mouseReleased(MouseEvent event) {
                betweenStrokes.run();
            }
        };
        addMouseListener(brush);
        addMouseMotionListener(brush);
    }

    FilledCells board() {
        return new FilledCells(columns, stack);
    }

    /** Keeps the cells that still fit. */
    void setField(int width, int height) {
        if (width != columns || height != rows) {
            columns = width;
            rows = height;
            setPreferredSize(new Dimension(columns * CELL, rows * CELL));
            setMinimumSize(getPreferredSize());
            revalidate();
            setStack(Set.copyOf(stack));
        }
    }

    /** Returns whether all the cells fitted. */
    boolean setStack(Set<Cell> cells) {
        stack.clear();
        cells.stream().filter(this::isOnBoard).forEach(stack::add);
        repaint();
        return stack.size() == cells.size();
    }

    /** Cells to tint in their pieces' colours. */
    void setPreview(Map<Cell, Piece> cells) {
        preview = cells;
        repaint();
    }

    @Override
    protected void paintComponent(Graphics graphics) {
        FieldSketch sketch =
                new FieldSketch(new Pen(graphics), new Rectangle(columns, rows), new Rectangle(getPreferredSize()));
        FilledCells board = board();
        sketch.board(board);
        preview.forEach((cell, piece) -> sketch.blocks(List.of(cell), Look.translucent(Look.of(piece), 0.4)));
        // A full row would clear before play began, so it is marked as the mistake that it is.
        for (int y = 0; y < rows; y++) {
            List<Cell> row = board.row(y);
            if (stack.containsAll(row)) {
                sketch.blocks(row, Look.BAD);
            }
        }
    }

    /** A quick drag reports few points, so the cells between them are painted too. */
    private void strokeTo(Point point) {
        int steps = Math.max(1, (int) lastPoint.distance(point));
        for (int step = 0; step <= steps; step++) {
            Cell cell = cellAt(
                    lastPoint.x + (point.x - lastPoint.x) * step / steps,
                    lastPoint.y + (point.y - lastPoint.y) * step / steps);
            if (filling && isOnBoard(cell)) {
                stack.add(cell);
            } else {
                stack.remove(cell);
            }
        }
        lastPoint = point;
        repaint();
    }

    private Cell cellAt(int x, int y) {
        return new Cell(Math.floorDiv(x, CELL), rows - 1 - Math.floorDiv(y, CELL));
    }

    private boolean isOnBoard(Cell cell) {
        return cell.x() >= 0 && cell.x() < columns && cell.y() >= 0 && cell.y() < rows;
    }
}
