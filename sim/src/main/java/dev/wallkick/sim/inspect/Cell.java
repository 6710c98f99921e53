package dev.wallkick.sim.inspect;

import dev.wallkick.firmware.engine.field.Piece;
import java.util.List;
import java.util.stream.IntStream;

/** A place on the field, with y counting up from the floor. It may lie in a wall. */
public record Cell(int x, int y) {
    static List<Cell> of(Piece piece, int facing, int boxX, int boxY) {
        return IntStream.range(0, Piece.CELLS)
                .mapToObj(cell -> new Cell(boxX + piece.cellX(facing, cell), boxY + piece.cellY(facing, cell)))
                .toList();
    }
}
