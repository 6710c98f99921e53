package dev.wallkick.firmware.render;

import dev.wallkick.firmware.engine.field.Facing;
import dev.wallkick.firmware.engine.field.Piece;
import dev.wallkick.firmware.engine.field.Placement;
import dev.wallkick.firmware.engine.field.Turn;
import dev.wallkick.firmware.render.canvas.Canvas;
import dev.wallkick.firmware.render.canvas.Colours;
import dev.wallkick.firmware.render.canvas.Timer;
import dev.wallkick.firmware.render.layout.Grid;

/**
 * Draws a piece on its way round and along its kick. The engine has already turned it, so this keeps only how far the
 * picture lags behind, and the piece may shift or fall meanwhile.
 */
final class TurnAnimation {
    /** The share of the turn still to go in each frame. The frame of the press already shows a good part of it. */
    private static final double[] LAG = {0.7, 0.45, 0.26, 0.13, 0.05};

    private static final double QUARTER_TURN = Math.PI / 2;

    /** Each pixel is sampled this many times across and down, to smooth the tilted edges. */
    private static final int SAMPLES = 2;

    private final Grid grid;
    private final Timer timer = new Timer();
    private double angle;
    private double kickX;
    private double kickY;

    TurnAnimation(Grid grid) {
        this.grid = grid;
    }

    /** A turn during another carries on from where the picture is. */
    void start(Turn turn) {
        double lag = lag();
        angle = angle * lag + (turn.quarters() == Facing.ANTICLOCKWISE ? -1 : turn.quarters()) * QUARTER_TURN;
        kickX = kickX * lag + turn.to().x() - turn.from().x();
        kickY = kickY * lag + turn.to().y() - turn.from().y();
        timer.start(LAG.length);
    }

    void stop() {
        timer.stop();
    }

    void tick() {
        timer.tick();
    }

    boolean isRunning() {
        return timer.isRunning();
    }

    void draw(Canvas canvas, Placement piece, int rgb) {
        int cell = grid.cell();
        double half = piece.piece().boxSize() / 2.0;
        double centreX = grid.left(piece.x()) + (half - kickX * lag()) * cell;
        double centreY = grid.top(piece.y() - 1) - (half - kickY * lag()) * cell;
        double cos = Math.cos(angle * lag()) / cell;
        double sin = Math.sin(angle * lag()) / cell;
        int reach = (int) ((half + 0.5) * cell) + 1;
        int fromX = Math.max(grid.field().left(), (int) centreX - reach);
        int toX = Math.min(grid.field().right(), (int) centreX + reach + 1);
        int toY = Math.min(grid.field().bottom(), (int) centreY + reach + 1);
        double outside = half + 0.5 / cell;
        int shape = piece.piece().shape(piece.facing());
        for (int y = Math.max(grid.ceiling(), (int) centreY - reach); y < toY; y++) {
            for (int x = fromX; x < toX; x++) {
                // Much of the square lies outside the piece's box, and needs no samples.
                double sideways = (x + 0.5 - centreX) * cos + (centreY - y - 0.5) * sin;
                double upwards = (centreY - y - 0.5) * cos - (x + 0.5 - centreX) * sin;
                if (Math.abs(sideways) > outside || Math.abs(upwards) > outside) {
                    continue;
                }
                int covered = 0;
                for (int sample = 0; sample < SAMPLES * SAMPLES; sample++) {
                    int across = sample % SAMPLES;
                    int down = sample / SAMPLES;
                    double right = x + (across + 0.5) / SAMPLES - centreX;
                    double up = centreY - y - (down + 0.5) / SAMPLES;
                    covered += covers(shape, half + right * cos + up * sin, half + up * cos - right * sin) ? 1 : 0;
                }
                paint(canvas, x, y, rgb, covered * Colours.FULL / (SAMPLES * SAMPLES));
            }
        }
    }

    private static boolean covers(int shape, double column, double row) {
        boolean inBox = column >= 0 && column < Piece.CELLS && row >= 0 && row < Piece.CELLS;
        return inBox && (shape >> (Piece.CELLS * (int) row + (int) column) & 1) != 0;
    }

    private static void paint(Canvas canvas, int x, int y, int rgb, int share) {
        if (share >= (canvas.mono() ? Colours.FULL / 2 : 1)) {
            canvas.pixel(x, y, Colours.mix(canvas.frame().get(x, y), rgb, share));
        }
    }

    private double lag() {
        return timer.isRunning() ? LAG[timer.age()] : 0;
    }
}
