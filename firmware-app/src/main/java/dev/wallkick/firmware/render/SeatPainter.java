package dev.wallkick.firmware.render;

import dev.wallkick.firmware.engine.Game;
import dev.wallkick.firmware.render.layout.Grid;
import dev.wallkick.firmware.render.layout.Seat;
import dev.wallkick.firmware.render.theme.Palette;

/** Draws something of one player's: it knows whose game, where on the panel and in which colours. */
abstract class SeatPainter {
    final PlayerStatus standing;
    final Game game;
    final Seat seat;
    final Grid grid;
    final Palette palette;

    SeatPainter(PlayerStatus standing, Seat seat, Palette palette) {
        this.standing = standing;
        this.game = standing.game;
        this.seat = seat;
        this.grid = Grid.of(seat);
        this.palette = palette;
    }
}
