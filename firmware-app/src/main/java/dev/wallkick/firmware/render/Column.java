package dev.wallkick.firmware.render;

import dev.wallkick.firmware.engine.Piece;

/** A strip beside the field that is handed out from both ends. */
final class Column {
    static final int TWO_DIGITS = Font.digitsWidth(2);

    final int left;
    final int width;
    private final int scale;
    private int top;
    private int bottom;

    Column(int left, int width, int top, int bottom, int scale) {
        this.left = left;
        this.width = width;
        this.top = top;
        this.bottom = bottom;
        this.scale = scale;
    }

    boolean hasRoomFor(int height) {
        return bottom - top >= height;
    }

    Box label() {
        Box box = new Box(left, top, width, Font.HEIGHT * scale);
        top = box.bottom() + 2 * scale;
        return box;
    }

    Box piece(int preview) {
        Box box = Box.forPiece(left + (width - Piece.CELLS * preview) / 2, top, preview);
        top = box.bottom() + preview / 2 + 1;
        return box;
    }

    void skipFromBottom(int height) {
        bottom -= height;
    }

    Box boxFromBottom(int boxWidth, int height) {
        if (boxWidth > width || !hasRoomFor(height)) {
            return Box.NONE;
        }
        Box box = new Box(left + (width - boxWidth) / 2, bottom - height, boxWidth, height);
        bottom = box.top() - scale;
        return box;
    }

    Readout readoutFromBottom(boolean labelled, int lines) {
        int height = (lines * Font.LINE - 1) * scale;
        if (width < TWO_DIGITS * scale || !hasRoomFor(height + (labelled ? Font.LINE * scale : 0))) {
            return Readout.NONE;
        }
        Box value = boxFromBottom(width, height);
        Box label = labelled ? boxFromBottom(width, Font.HEIGHT * scale) : Box.NONE;
        bottom -= labelled ? 2 * scale : 0;
        return new Readout(label, value, scale);
    }
}
