package dev.wallkick.firmware.render;

import dev.wallkick.firmware.engine.field.Piece;
import dev.wallkick.firmware.engine.field.Playfield;
import dev.wallkick.firmware.render.canvas.Box;
import dev.wallkick.firmware.render.canvas.Canvas;
import dev.wallkick.firmware.render.canvas.Colours;
import dev.wallkick.firmware.render.canvas.Timer;

/** Draws the locked cells: at rest, while full rows are wiped away, and as the game ends. */
final class StackPainter extends SeatPainter {
    private static final int FULL = Colours.FULL;

    /** A shorter clear delay leaves no time to hold the rows still, so a streak plays over the fallen stack instead. */
    private static final int SHORTEST_HELD_WIPE = 6;

    private static final int LONGEST_HELD_WIPE = 24;
    private static final int STREAK_TICKS = 10;

    /** A row that is wiped and refilled is a flash, so a clear that comes sooner than this after a wipe gets none. */
    private static final int TICKS_BETWEEN_WIPES = 30;

    private static final int SHRINKING_CELLS = 2;
    private static final int GLARE = FULL * 5 / 8;
    private static final int TICKS_PER_ENDING_ROW = 2;
    private static final int ASH = 0x484850;

    private static final int BUMP_TICKS = 5;
    private static final int TICKS_BETWEEN_BUMPS = 40;
    private static final int PUSH_TICKS = 8;
    private static final int TINT_TICKS = 30;

    /** Runs from the latest bump, wipe or push, since any of them changes the same pixels. */
    private final Timer still = new Timer();

    private final Timer bump = new Timer();
    private final Timer push = new Timer();
    private int pushedRows;
    private final Timer wipe = new Timer();
    private final Timer rest = new Timer();
    private final Timer ending = new Timer();
    private long clearedRows;
    private boolean held;
    private boolean bright;
    private boolean toppedOut;

    StackPainter(SeatPainter owner) {
        super(owner);
    }

    /** Starts the wipe of the rows that the latest lock cleared. */
    void startWipe(boolean mayLightUp) {
        if (rest.isRunning()) {
            wipe.stop();
            return;
        }
        rest.start(TICKS_BETWEEN_WIPES);
        still.start(TICKS_BETWEEN_BUMPS);
        int delay = game.rules().handling().clearDelay();
        clearedRows = game.lastLock().clearedRows();
        held = delay >= SHORTEST_HELD_WIPE;
        bright = mayLightUp;
        wipe.start(held ? Math.min(delay, LONGEST_HELD_WIPE) : STREAK_TICKS);
    }

    /** Ends what the lock before began, which no longer fits the stack, and lets a hard drop bump it. */
    void locked(boolean dropped) {
        push.stop();
        if (dropped && !still.isRunning() && effects) {
            still.start(TICKS_BETWEEN_BUMPS);
            bump.start(BUMP_TICKS);
        }
    }

    /** Garbage slides in from under the floor, in its sender's colour. */
    void startPush(int rows) {
        pushedRows = rows;
        push.start(effects ? TINT_TICKS : 0);
        still.start(TICKS_BETWEEN_BUMPS);
    }

    /** The pixels by which a hard drop has knocked the well down. */
    int dip() {
        return bump.isRunning() ? Math.max(1, grid.cell() / 3) : 0;
    }

    /** Cells too small for a bevel are told from light by a black edge, and their holes stay black. */
    void drawMargin(Canvas canvas) {
        if (canvas.mono()) {
            // A margin that followed the ghost through a chequer would flash, so it takes all that the ghost can reach.
            int top = Math.max(grid.ceiling(), grid.top(game.field().stackHeight() + Piece.CELLS - 1) - 1);
            canvas.fill(seat.field.left(), top, seat.field.width(), seat.field.bottom() - top, Colours.BLACK);
        }
        for (int at = grid.shownRows() - 1, covered = 0; at >= 0 && grid.cell() < Canvas.BEVEL_FROM; at--) {
            for (int cells = game.field().row(at) & ~covered; cells != 0; cells &= cells - 1) {
                clearRound(canvas, Integer.numberOfTrailingZeros(cells), 0, at);
            }
            covered |= game.field().row(at);
        }
    }

    /** Starts to turn the stack to ash, from the floor up, unless that has begun. */
    void startEnding() {
        if (!toppedOut) {
            toppedOut = true;
            ending.start(grid.shownRows() * TICKS_PER_ENDING_ROW);
        }
    }

    void cancelEnding() {
        toppedOut = false;
    }

    void tick() {
        wipe.tick();
        rest.tick();
        still.tick();
        bump.tick();
        push.tick();
        ending.tick();
    }

    /** @param danger a share of {@link Colours#FULL}. With no walls to turn red, the outer columns do. */
    void draw(Canvas canvas, int danger) {
        int tint = seat.rightWall.exists() || canvas.mono() || !effects || toppedOut ? 0 : danger;
        if (wipe.isRunning() && held && !game.hasPiece()) {
            drawHeldWipe(canvas, tint);
            return;
        }
        Playfield field = game.field();
        int ashRows = toppedOut && effects ? ending.age() / TICKS_PER_ENDING_ROW : 0;
        for (int row = 0; row < Math.min(field.stackHeight(), grid.shownRows()); row++) {
            for (int cells = field.row(row); cells != 0; cells &= cells - 1) {
                int column = Integer.numberOfTrailingZeros(cells);
                if (row < ashRows) {
                    drawAsh(canvas, column, row);
                } else {
                    drawCell(canvas, column, row, field.cell(column, row), tint);
                }
            }
        }
        if (wipe.isRunning() && !held && bright) {
            drawStreak(canvas);
        }
    }

    private void drawAsh(Canvas canvas, int column, int row) {
        if (!canvas.mono()) {
            canvas.block(grid.left(column), grid.top(row), grid.cell(), ASH);
        } else if (((column + row) & 1) == 0) {
            canvas.block(grid.left(column), grid.top(row), grid.cell(), Colours.WHITE);
        }
    }

    private void drawHeldWipe(Canvas canvas, int tint) {
        for (int row = 0; row < grid.shownRows(); row++) {
            for (int column = 0; column < grid.columns(); column++) {
                int kind = game.field().cellBeforeClear(column, row);
                if (isCleared(row)) {
                    drawVanishingCell(canvas, column, row, kind);
                } else if (kind != Playfield.EMPTY) {
                    drawCell(canvas, column, row, kind, tint);
                }
            }
        }
    }

    /** The row opens from its middle, and each cell shrinks as the gap reaches it. */
    private void drawVanishingCell(Canvas canvas, int column, int row, int kind) {
        int half = grid.columns() / 2;
        int offCentre = column < half ? half - 1 - column : column - half;
        int shrunk = Math.max(0, (wipe.progress() * (half + SHRINKING_CELLS) - offCentre * FULL) / SHRINKING_CELLS);
        int inset = shrunk * (grid.cell() + 1) / (2 * FULL);
        if (shrunk >= FULL || 2 * inset >= grid.cell()) {
            return;
        }
        boolean glaring = bright && effects;
        int rgb = Colours.mix(palette.stacked(kind), theme.text(), glaring ? GLARE : 0);
        int side = grid.cell() - 2 * inset;
        canvas.fill(grid.left(column) + inset, grid.top(row) + inset, side, side, rgb);
    }

    private void drawStreak(Canvas canvas) {
        Box field = grid.field();
        int half = field.width() / 2;
        for (int y = field.top(); y < field.bottom(); y++) {
            if (!isCleared((field.bottom() - 1 - y) / grid.cell())) {
                continue;
            }
            for (int x = field.left(); x < field.right(); x++) {
                int offCentre = Math.abs(2 * (x - field.left() - half) + 1) / 2;
                int share = Spectacle.comet(offCentre, half, half / 2, wipe.progress());
                int under = canvas.frame().get(x, y);
                if (!canvas.mono()) {
                    canvas.pixel(x, y, Colours.mix(under, theme.text(), share * GLARE / FULL));
                } else if (share > FULL / 2) {
                    canvas.pixel(x, y, under ^ Colours.WHITE);
                }
            }
        }
    }

    private boolean isCleared(int row) {
        return (clearedRows >>> row & 1) != 0;
    }

    private void drawCell(Canvas canvas, int column, int row, int kind, int tint) {
        boolean outer = column == 0 || column == grid.columns() - 1;
        int rgb = Colours.mix(palette.stacked(kind), theme.stacked(theme.danger()), outer ? tint : 0);
        // A dip of a whole cell would misplace the stack, and a mono panel's would flash.
        int sunk = grid.cell() == 1 || canvas.mono() ? 0 : dip();
        if (push.isRunning()) {
            sunk = pushedRows * grid.cell() * Math.max(0, PUSH_TICKS - push.age()) / PUSH_TICKS;
            int sender = theme.stacked(theme.player(1 - standing.player));
            rgb = row < pushedRows && standing.mode.sendsGarbage() ? Colours.mix(sender, rgb, push.progress()) : rgb;
        }
        if (grid.top(row) + sunk + grid.cell() <= seat.field.bottom() + dip()) {
            CellPainter.drawCell(canvas, theme, grid.left(column), grid.top(row) + sunk, grid.cell(), kind, rgb);
        }
    }
}
