package dev.wallkick.sim.swing;

import dev.wallkick.firmware.engine.field.Facing;
import dev.wallkick.firmware.engine.field.Piece;
import dev.wallkick.firmware.engine.rules.Handling;
import dev.wallkick.firmware.engine.rules.LockTimer;
import dev.wallkick.sim.inspect.GameFacts;
import dev.wallkick.sim.swing.widget.Look;
import dev.wallkick.sim.swing.widget.Pen;
import java.awt.Color;
import java.awt.Dimension;
import java.awt.Graphics;
import java.awt.Rectangle;
import javax.swing.JComponent;
import org.jspecify.annotations.Nullable;

/** The engine's hidden counters: lock timer, resets, auto-shift and bag. */
final class GameMeters extends JComponent {
    private static final String[] LABELS = {"Lock timer", "Resets left", "Auto-shift", "In the bag"};
    private static final int ROW_HEIGHT = 22;
    private static final int BAR_LEFT = 80;
    private static final int BAR_WIDTH = 210;
    private static final int BAR_HEIGHT = 8;
    private static final int BAG_CELL = 6;

    private @Nullable GameFacts facts;

    GameMeters() {
        setPreferredSize(new Dimension(0, LABELS.length * ROW_HEIGHT));
    }

    /** Null when no game is on show. */
    void show(@Nullable GameFacts game) {
        facts = game;
        repaint();
    }

    @Override
    protected void paintComponent(Graphics graphics) {
        Pen pen = new Pen(graphics);
        for (int row = 0; row < LABELS.length; row++) {
            pen.text(LABELS[row], 0, middle(row), Look.BODY, Look.MUTED);
        }
        GameFacts game = facts;
        if (game == null) {
            pen.text("These come alive when a game is on show.", BAR_LEFT, middle(0), Look.BODY, Look.FAINT);
            return;
        }
        paintLockTimer(pen, game, 0);
        paintResets(pen, game, 1);
        paintAutoShift(pen, game, 2);
        paintBag(pen, game, 3);
    }

    private static void paintLockTimer(Pen pen, GameFacts game, int row) {
        int delay = game.handling().lockDelay();
        if (delay == Handling.NO_LOCK_TIMER) {
            paintBar(pen, row, 0, Look.FAINT, "off: only a drop locks");
        } else if (delay == 0 && !game.modern()) {
            paintBar(pen, row, 0, Look.FAINT, "none: a blocked fall locks");
        } else {
            double share = game.lockFramesLeft() / (double) Math.max(1, delay);
            String reading = game.lockFramesLeft() + " of " + delay + " frames" + (game.resting() ? "" : ", waiting");
            paintBar(pen, row, share, game.resting() ? Look.GOLD : Look.FAINT, reading);
        }
    }

    private static void paintResets(Pen pen, GameFacts game, int row) {
        double step = BAR_WIDTH / (double) LockTimer.MOVES;
        for (int move = 0; move < LockTimer.MOVES; move++) {
            Color colour = move < game.resetsLeft() ? Look.ACCENT : Look.RAISED;
            pen.fill(Pen.disc(BAR_LEFT + (move + 0.5) * step, middle(row), BAR_HEIGHT / 2.0), colour);
        }
        paintModernReading(pen, game, row, game.resetsLeft() + " of " + LockTimer.MOVES + " moves");
    }

    private static void paintAutoShift(Pen pen, GameFacts game, int row) {
        int das = game.handling().das();
        String direction = game.shiftDirection() < 0 ? "left" : "right";
        if (game.shiftDirection() == 0) {
            paintBar(pen, row, 0, Look.ACCENT, "no direction held");
        } else if (game.shiftCharge() >= das) {
            paintBar(pen, row, 1, Look.GOOD, "repeating " + direction);
        } else {
            String reading = direction + ", " + game.shiftCharge() + " of " + das + " frames";
            paintBar(pen, row, game.shiftCharge() / (double) das, Look.ACCENT, reading);
        }
    }

    private static void paintBag(Pen pen, GameFacts game, int row) {
        for (int index = 0; index < Piece.COUNT; index++) {
            Piece piece = Piece.of(index);
            Color colour = game.bag().contains(piece) ? Look.of(piece) : Look.RAISED;
            int left = BAR_LEFT + index * BAR_WIDTH / Piece.COUNT + (Piece.CELLS - piece.boxSize()) * BAG_CELL / 2;
            for (int cell = 0; cell < Piece.CELLS; cell++) {
                int x = left + piece.cellX(Facing.SPAWN, cell) * BAG_CELL;
                int y = middle(row) - (piece.cellY(Facing.SPAWN, cell) - piece.bottom(Facing.SPAWN)) * BAG_CELL;
                pen.fill(new Rectangle(x, y, BAG_CELL - 1, BAG_CELL - 1), colour);
            }
        }
        paintModernReading(pen, game, row, game.bag().size() + " of " + Piece.COUNT + " still to come");
    }

    private static void paintBar(Pen pen, int row, double share, Color colour, String reading) {
        double radius = BAR_HEIGHT / 2.0;
        pen.fill(Pen.box(BAR_LEFT, middle(row) - radius, BAR_WIDTH, BAR_HEIGHT, radius), Look.RAISED);
        pen.fill(Pen.box(BAR_LEFT, middle(row) - radius, BAR_WIDTH * share, BAR_HEIGHT, radius), colour);
        paintReading(pen, row, reading);
    }

    private static void paintModernReading(Pen pen, GameFacts game, int row, String text) {
        paintReading(pen, row, game.modern() ? text : "none in these rules");
    }

    private static void paintReading(Pen pen, int row, String text) {
        pen.text(text, BAR_LEFT + BAR_WIDTH + Look.GAP, middle(row), Look.BODY, Look.TEXT);
    }

    private static int middle(int row) {
        return row * ROW_HEIGHT + ROW_HEIGHT / 2;
    }
}
