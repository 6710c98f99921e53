package dev.wallkick.firmware.render.layout;

import dev.wallkick.firmware.render.canvas.Box;

/**
 * Where a field's cells are on the panel. Rows count up from the floor.
 *
 * @param shownRows the rows of the field and those above it that can be seen
 */
public record Grid(Box field, int cell, int columns, int rows, int shownRows) {
    public static Grid of(Seat seat) {
        Box field = seat.field;
        int rows = field.height() / seat.cell;
        return new Grid(field, seat.cell, field.width() / seat.cell, rows, rows + seat.headroom.height() / seat.cell);
    }

    public int left(int column) {
        return field.left() + column * cell;
    }

    public int top(int row) {
        return field.bottom() - (row + 1) * cell;
    }

    /** The first pixel row that belongs to the field or the rows above it. */
    public int ceiling() {
        return top(shownRows - 1);
    }
}
