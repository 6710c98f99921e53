package dev.wallkick.firmware.render;

import dev.wallkick.firmware.engine.Game;
import dev.wallkick.firmware.engine.Playfield;

/** Draws the locked cells: at rest, while full rows are wiped away, and as the game ends. */
final class StackPainter {
    private static final int FULL = Colours.FULL;

    /** A shorter clear delay leaves no time to hold the rows still, so a streak plays over the fallen stack instead. */
    private static final int SHORTEST_HELD_WIPE = 6;

    private static final int LONGEST_HELD_WIPE = 24;
    private static final int STREAK_TICKS = 10;

    /** The share of a held wipe after which the rows above start to fall. */
    private static final int FALL_FROM = FULL * 3 / 4;

    private static final int GLARE = FULL * 5 / 8;
    private static final int TICKS_PER_ENDING_ROW = 2;
    private static final int ASH = 0x484850;

    private final Game game;
    private final Grid grid;
    private final Palette palette;
    private final Timer wipe = new Timer();
    private final Timer ending = new Timer();
    private long clearedRows;
    private boolean held;
    private boolean bright;
    private boolean toppedOut;

    StackPainter(Game game, Grid grid, Palette palette) {
        this.game = game;
        this.grid = grid;
        this.palette = palette;
    }

    /** Starts the wipe of the rows that the latest lock cleared. */
    void startWipe(boolean mayLightUp) {
        int delay = game.rules().handling().clearDelay();
        clearedRows = game.lastLock().clearedRows();
        held = delay >= SHORTEST_HELD_WIPE;
        bright = mayLightUp;
        wipe.start(held ? Math.min(delay, LONGEST_HELD_WIPE) : STREAK_TICKS);
    }

    /** Starts to turn the stack to ash, from the floor up. */
    void startEnding() {
        toppedOut = true;
        ending.start(grid.shownRows() * TICKS_PER_ENDING_ROW);
    }

    void tick() {
        wipe.tick();
        ending.tick();
    }

    void draw(Canvas canvas) {
        if (wipe.isRunning() && held && !game.hasPiece()) {
            drawHeldWipe(canvas);
            return;
        }
        Playfield field = game.field();
        int ashRows = toppedOut && palette.look().effects() ? ending.age() / TICKS_PER_ENDING_ROW : 0;
        for (int row = 0; row < Math.min(field.stackHeight(), grid.shownRows()); row++) {
            for (int cells = field.row(row); cells != 0; cells &= cells - 1) {
                int column = Integer.numberOfTrailingZeros(cells);
                if (row < ashRows) {
                    drawAsh(canvas, column, row);
                } else {
                    drawCell(canvas, column, grid.top(row), field.cell(column, row));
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

    private void drawHeldWipe(Canvas canvas) {
        int fall = Math.max(0, wipe.progress() - FALL_FROM) * FULL / (FULL - FALL_FROM);
        int clearedBelow = 0;
        for (int row = 0; row < Playfield.ROWS; row++) {
            if (isCleared(row)) {
                clearedBelow++;
                if (row < grid.shownRows()) {
                    drawVanishingRow(canvas, row);
                }
                continue;
            }
            int top = grid.top(row) + clearedBelow * grid.cell() * fall * fall / (FULL * FULL);
            for (int column = 0; column < grid.columns() && top >= grid.ceiling(); column++) {
                int kind = game.field().cellBeforeClear(column, row);
                if (kind != Playfield.EMPTY) {
                    drawCell(canvas, column, top, kind);
                }
            }
        }
    }

    /** The row opens from its middle, and each cell shrinks as the gap reaches it. */
    private void drawVanishingRow(Canvas canvas, int row) {
        int half = grid.columns() / 2;
        int front = wipe.progress() * (half + 2) * FULL / FALL_FROM - 2 * FULL;
        for (int column = 0; column < grid.columns(); column++) {
            int offCentre = column < half ? half - 1 - column : column - half;
            int left = Math.min(FULL, (offCentre * FULL - front + FULL) / 2);
            int size = (grid.cell() * left + FULL / 2) / FULL;
            int rgb = palette.stacked(game.field().cellBeforeClear(column, row));
            if (bright && palette.look().effects()) {
                rgb = Colours.mix(rgb, palette.theme().text(), GLARE);
            }
            if (size > 0 && front < offCentre * FULL + FULL / 2) {
                int inset = (grid.cell() - size) / 2;
                canvas.block(grid.left(column) + inset, grid.top(row) + inset, size, rgb);
            }
        }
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
                int share = Backdrop.comet(offCentre, half, half / 2, wipe.progress());
                int under = canvas.frame().get(x, y);
                if (!canvas.mono()) {
                    canvas.pixel(x, y, Colours.mix(under, palette.theme().text(), share * GLARE / FULL));
                } else if (share > FULL / 2) {
                    canvas.pixel(x, y, under ^ Colours.WHITE);
                }
            }
        }
    }

    private boolean isCleared(int row) {
        return (clearedRows >>> row & 1) != 0;
    }

    private void drawCell(Canvas canvas, int column, int top, int kind) {
        CellPainter.drawCell(canvas, palette.theme(), grid.left(column), top, grid.cell(), kind, palette.stacked(kind));
    }
}
