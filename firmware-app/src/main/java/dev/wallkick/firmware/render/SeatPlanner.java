package dev.wallkick.firmware.render;

/**
 * Arranges one player's part of the panel. The field comes first. What is left over becomes columns on both sides of it,
 * one column on its right, a band above it, or nothing.
 */
final class SeatPlanner {
    private static final int MAX_PREVIEWS = 5;
    private static final int PIECE_COLUMNS = 4;
    private static final int PIECE_ROWS = 2;

    /** A wall and a piece of one-pixel cells. */
    private static final int SIDE_COLUMN = 1 + PIECE_COLUMNS;

    /** The width of four characters, which the shortest labels need. */
    private static final int LABEL_WIDTH = Font.digitsWidth(4);

    /** The height that a column needs before labels earn their room. */
    private static final int LABELLED_HEIGHT = 6 * Font.LINE;

    /** On a low panel: the width of a column of pieces, with its margins, and of the figures beyond it. */
    private static final int INNER_WING = PIECE_COLUMNS + 2;

    private static final int OUTER_WING = 20;

    private static final int THREE_DIGITS = Font.digitsWidth(3);
    private static final int SIX_DIGITS = Font.digitsWidth(6);

    /** A line of text with a margin above and below. */
    private static final int BANNER_HEIGHT = Font.HEIGHT + 2;

    /** The most that is worth having above the field, in cells. A taller panel gets equal margins instead. */
    private static final int TALLEST_BAND = 14;

    private final Seat seat = new Seat();
    private final int columns;
    private final int rows;
    private final int cell;
    private final Box area;
    private final int spareWidth;
    private final int spareHeight;

    private SeatPlanner(Box room, int columns, int rows, int cell) {
        this.columns = columns;
        this.rows = rows;
        this.cell = cell;
        int height = Math.min(room.height(), (rows + TALLEST_BAND) * cell);
        this.area = new Box(room.left(), room.top() + (room.height() - height) / 2, room.width(), height);
        this.spareWidth = area.width() - columns * cell;
        this.spareHeight = area.height() - rows * cell;
        seat.cell = cell;
    }

    /** @param withRival whether to give the left column to a miniature of the bot's field, if one fits there */
    static Seat plan(Box room, int columns, int rows, int cell, boolean mono, boolean withRival) {
        SeatPlanner planner = new SeatPlanner(room, columns, rows, cell);
        if ((planner.spareWidth - 2) / 2 >= PIECE_COLUMNS * Math.min(cell, 2) + 2) {
            planner.planBothSides(withRival);
        } else if (hasSideColumn(room.width(), columns, cell)) {
            planner.planRightSide(mono);
        } else {
            planner.planBand();
        }
        return planner.seat;
    }

    static boolean hasSideColumn(int width, int columns, int cell) {
        return width - columns * cell >= SIDE_COLUMN;
    }

    private void planBothSides(boolean withRival) {
        placeField(spareWidth / 2, true, true);
        placeHeadroom();
        int available = seat.leftWall.left() - area.left();
        int scale = Math.max(1, Math.min(cell / 3, available / (LABEL_WIDTH + 1)));
        int width = Math.min(available, Math.max(SIX_DIGITS * scale + 4, PIECE_COLUMNS * cell + 4));
        int preview = Math.min(cell, (width - 2) / PIECE_COLUMNS);
        int top = seat.field.top();
        boolean labelled = width > LABEL_WIDTH * scale && seat.field.height() >= LABELLED_HEIGHT * scale;
        seat.labelScale = scale;
        placeBanner();

        // Each column keeps a pixel clear of its wall.
        Column left = new Column(seat.leftWall.left() - width, width - 1, top, seat.field.bottom(), scale);
        Column right = new Column(seat.rightWall.right() + 1, width - 1, top, seat.field.bottom(), scale);
        if (!labelled && available >= INNER_WING + OUTER_WING && preview == 1) {
            planWings();
            return;
        }
        if (labelled) {
            seat.holdLabel = left.label();
            seat.nextLabel = right.label();
        }
        seat.hold = left.piece(preview);
        if (withRival) {
            seat.rival = left.boxFromBottom(columns + 2, rows + 1);
        }
        seat.third = right.readoutFromBottom(labelled, 1);
        if (!seat.rival.exists()) {
            seat.second = left.readoutFromBottom(labelled, 1);
        }
        if (!seat.headlineOnTop && left.width >= THREE_DIGITS * scale) {
            // With no label between them, two figures would read as one.
            left.skipFromBottom(labelled ? 0 : Font.LINE);
            seat.headline = left.readoutFromBottom(labelled, left.width >= SIX_DIGITS * scale ? 1 : 2);
        }
        placePreviews(right, preview);
    }

    /** On a low, wide panel the pieces hug the walls and the figures stand further out. */
    private void planWings() {
        int top = seat.field.top();
        int bottom = seat.field.bottom();
        seat.hold = new Column(seat.leftWall.left() - INNER_WING, PIECE_COLUMNS, top, bottom, 1).piece(1);
        placePreviews(new Column(seat.rightWall.right() + 2, PIECE_COLUMNS, top, bottom, 1), 1);
        Column left = new Column(seat.leftWall.left() - INNER_WING - OUTER_WING, OUTER_WING, top, bottom, 1);
        Column right = new Column(seat.rightWall.right() + INNER_WING, OUTER_WING, top, bottom, 1);
        seat.third = right.readoutFromBottom(true, 1);
        if (seat.headlineOnTop) {
            seat.second = left.readoutFromBottom(true, 1);
        } else {
            seat.headline = left.readoutFromBottom(true, 1);
        }
    }

    private void planRightSide(boolean mono) {
        // Without colour, previews that touch the wall merge with it, so a gap there comes before a left wall.
        boolean leftWall = spareWidth > SIDE_COLUMN + (mono ? 1 : 0) && spareHeight > 0;
        placeField(leftWall ? 1 : 0, leftWall, true);
        placeHeadroom();
        placeBanner();
        int available = area.right() - seat.rightWall.right();
        int gap = available > PIECE_COLUMNS ? 1 : 0;
        int preview = Math.min(cell, (available - gap) / PIECE_COLUMNS);
        Column column =
                new Column(seat.rightWall.right() + gap, available - gap, seat.field.top(), seat.field.bottom(), 1);
        if (column.width >= Column.TWO_DIGITS) {
            seat.third = column.readoutFromBottom(false, 1);
        } else if (!seat.floor.exists()) {
            seat.progress = column.boxFromBottom(column.width, 1);
        }
        int holdTop = seat.field.top() - (PIECE_ROWS + 2) * preview - 1;
        if (holdTop >= (seat.headlineOnTop ? seat.headline.value().bottom() + 1 : area.top())) {
            seat.hold = new Column(column.left, column.width, holdTop, seat.field.top(), 1).piece(preview);
        } else {
            seat.hold = column.boxFromBottom(PIECE_COLUMNS * preview, PIECE_ROWS * preview);
            // A gap, so that the held piece is not taken for the last of the queue.
            column.skipFromBottom(preview + 1);
        }
        placePreviews(column, preview);
    }

    private void planBand() {
        placeField(spareWidth / 2, spareWidth >= 2, spareWidth >= 1);
        int band = seat.field.top() - area.top();
        if (band < PIECE_ROWS) {
            placeHeadroom();
            return;
        }
        int bottom = seat.field.top();
        if (band >= PIECE_ROWS + 1 + (seat.floor.exists() ? 0 : 2)) {
            seat.ceiling = new Box(seat.field.left(), --bottom, seat.field.width(), 1);
        }
        if (!seat.floor.exists() && bottom - area.top() >= PIECE_ROWS + 3) {
            bottom -= 2;
            seat.progress = new Box(seat.field.left(), bottom, seat.field.width(), 1);
        }
        bottom -= bottom - area.top() > PIECE_ROWS ? 1 : 0;
        if (area.width() < 3 * SIDE_COLUMN - 1) {
            stackPiecesAbove(bottom);
        } else {
            linePiecesUpAbove(bottom);
        }
    }

    /** On a narrow panel the queue falls towards the field, under the held piece. */
    private void stackPiecesAbove(int bottom) {
        int step = PIECE_ROWS + 1;
        int slots = (bottom - area.top() + 1) / step;
        int centre = seat.field.left() + (seat.field.width() - PIECE_COLUMNS) / 2;
        if (slots == 1) {
            seat.hold = Box.forPiece(area.left(), bottom - PIECE_ROWS, 1);
            seat.next.add(Box.forPiece(area.right() - PIECE_COLUMNS, bottom - PIECE_ROWS, 1));
            return;
        }
        seat.hold = Box.forPiece(area.left(), area.top(), 1);
        for (int slot = 0; slot < slots - 1; slot++) {
            seat.next.add(Box.forPiece(centre, bottom - PIECE_ROWS - slot * step, 1));
        }
    }

    /** On a wider panel the held piece is at the left, and the queue starts over the middle of the field. */
    private void linePiecesUpAbove(int bottom) {
        int largest = Math.min((bottom - area.top()) / PIECE_ROWS, area.width() / (4 * SIDE_COLUMN));
        int preview = Math.max(1, Math.min(cell, largest));
        int width = PIECE_COLUMNS * preview;
        int top = bottom - PIECE_ROWS * preview;
        int gap = area.width() >= 6 * width ? 2 * preview : preview;
        seat.hold = Box.forPiece(seat.field.left(), top, preview);
        int left = Math.max(seat.hold.right() + gap, seat.field.left() + (seat.field.width() - width) / 2);
        for (; left + width <= area.right() && seat.next.size() < MAX_PREVIEWS; left += width + gap) {
            seat.next.add(Box.forPiece(left, top, preview));
        }
        placeBannerAbove(top);
    }

    private void placeField(int offset, boolean leftWall, boolean rightWall) {
        int floorHeight = leftWall && spareHeight > 0 ? 1 : 0;
        Box field =
                new Box(area.left() + offset, area.bottom() - floorHeight - rows * cell, columns * cell, rows * cell);
        seat.field = field;
        if (leftWall) {
            seat.leftWall = new Box(field.left() - 1, field.top(), 1, field.height());
        }
        if (rightWall) {
            seat.rightWall = new Box(field.right(), field.top(), 1, field.height());
        }
        if (floorHeight > 0) {
            seat.floor = new Box(field.left() - 1, field.bottom(), field.width() + 2, floorHeight);
        }
    }

    private void placeHeadroom() {
        int height = Math.min(PIECE_ROWS, (seat.field.top() - area.top()) / cell) * cell;
        seat.headroom = new Box(seat.field.left(), seat.field.top() - height, seat.field.width(), height);
    }

    private void placeBanner() {
        placeBannerAbove(seat.headroom.top());
    }

    private void placeBannerAbove(int bottom) {
        int height = bottom - area.top();
        if (height < BANNER_HEIGHT - 1 || area.width() < LABEL_WIDTH) {
            return;
        }
        int scale = Math.max(1, Math.min(height / BANNER_HEIGHT, area.width() / SIX_DIGITS));
        int margin = area.width() < SIX_DIGITS ? 0 : (height - Font.HEIGHT * scale) / 3;
        Box value = new Box(area.left(), area.top() + margin, area.width(), Font.HEIGHT * scale);
        seat.headline = new Readout(Box.NONE, value, scale);
        seat.headlineOnTop = true;
    }

    private void placePreviews(Column column, int preview) {
        while (seat.next.size() < MAX_PREVIEWS && column.hasRoomFor(PIECE_ROWS * preview)) {
            seat.next.add(column.piece(preview));
        }
    }
}
