package dev.wallkick.firmware.render.layout;

import dev.wallkick.firmware.engine.field.Piece;
import dev.wallkick.firmware.engine.rules.Rules;
import dev.wallkick.firmware.render.canvas.Box;
import dev.wallkick.firmware.render.canvas.Font;

/** A strip beside the field that is handed out from both ends. */
final class Column {
    static final int TWO_DIGITS = Font.digitsWidth(2);

    final int left;
    final int width;
    private int top;
    private int bottom;

    Column(int left, int width, int top, int bottom) {
        this.left = left;
        this.width = width;
        this.top = top;
        this.bottom = bottom;
    }

    boolean hasRoomFor(int height) {
        return bottom - top >= height;
    }

    Box label() {
        Box box = new Box(left, top, width, Font.HEIGHT);
        top = box.bottom() + 2;
        return box;
    }

    Box piece(int preview) {
        Box box = Box.forPiece(left + (width - Piece.CELLS * preview) / 2, top, preview);
        top = box.bottom() + preview / 2 + 1;
        return box;
    }

    /** Adds as many previews to a seat's queue as there is room for. */
    void queue(Seat seat, int preview) {
        while (seat.next.size() < Rules.MAX_PREVIEWS && hasRoomFor(2 * preview)) {
            seat.next.add(piece(preview));
        }
    }

    void skipFromBottom(int height) {
        bottom -= height;
    }

    Box boxFromBottom(int boxWidth, int height) {
        if (boxWidth > width || !hasRoomFor(height)) {
            return Box.NONE;
        }
        Box box = new Box(left + (width - boxWidth) / 2, bottom - height, boxWidth, height);
        bottom = box.top() - 1;
        return box;
    }

    Readout readoutFromBottom(boolean labelled) {
        int height = Font.HEIGHT + (labelled ? Font.LINE : 0);
        if (width < TWO_DIGITS || !hasRoomFor(height)) {
            return Readout.NONE;
        }
        Box box = boxFromBottom(width, height);
        bottom -= labelled ? 2 : 0;
        return labelled ? Readout.stacked(box, Font.HEIGHT, 1) : Readout.bare(box);
    }
}
