package dev.wallkick.firmware.render;

import dev.wallkick.firmware.engine.Game;
import dev.wallkick.firmware.render.canvas.Canvas;
import dev.wallkick.firmware.render.canvas.Colours;
import dev.wallkick.firmware.render.layout.Grid;
import dev.wallkick.firmware.render.layout.Seat;
import dev.wallkick.firmware.render.theme.Palette;
import dev.wallkick.firmware.render.theme.Theme;

/** Draws something of one player's: it knows whose game, where on the panel and in which colours. */
abstract class SeatPainter {
    final PlayerStatus standing;
    final Game game;
    final Seat seat;
    final Grid grid;
    final Palette palette;
    final Theme theme;
    final boolean effects;

    SeatPainter(PlayerStatus standing, Seat seat, Palette palette) {
        this.standing = standing;
        this.game = standing.game;
        this.seat = seat;
        this.grid = Grid.of(seat);
        this.palette = palette;
        this.theme = palette.theme();
        this.effects = palette.look().effects();
    }

    /** For the same seat as another. */
    SeatPainter(SeatPainter other) {
        this(other.standing, other.seat, other.palette);
    }

    /** Blacks out a column's cells between two rows, and a pixel all round them within the field. */
    void clearRound(Canvas canvas, int column, int lowest, int highest) {
        int left = Math.max(seat.field.left(), grid.left(column) - 1);
        int right = Math.min(seat.field.right(), grid.left(column + 1) + 1);
        int top = Math.max(grid.ceiling(), grid.top(highest) - 1);
        int bottom = Math.min(seat.field.bottom(), grid.top(lowest - 1) + 1);
        canvas.fill(left, top, right - left, bottom - top, Colours.BLACK);
    }
}
