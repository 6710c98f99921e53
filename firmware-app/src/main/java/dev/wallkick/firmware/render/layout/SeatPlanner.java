package dev.wallkick.firmware.render.layout;

import dev.wallkick.firmware.engine.rules.Rules;
import dev.wallkick.firmware.render.canvas.Box;
import dev.wallkick.firmware.render.canvas.Font;

/**
 * Arranges one player's part of the panel. The field comes first. What is left over takes one of the {@link Designs} if
 * it is large, and otherwise becomes columns on both sides, one column on the right, a band above, or nothing.
 */
final class SeatPlanner {
    private static final int PIECE_COLUMNS = 4;
    private static final int PIECE_ROWS = 2;

    /** A wall and a piece of one-pixel cells. */
    private static final int SIDE_COLUMN = 1 + PIECE_COLUMNS;

    /** The width of four digits, which a score needs. */
    private static final int BANNER_WIDTH = Font.digitsWidth(4);

    private static final int LABEL_WIDTH = Font.width("LEVEL");

    /** The height that a column needs before labels earn their room. */
    private static final int LABELLED_HEIGHT = 6 * Font.LINE;

    /** Two walls, the held piece on one side and four digits on the other. */
    private static final int OFF_CENTRE_WIDTH = 2 + PIECE_COLUMNS + 1 + BANNER_WIDTH;

    private static final int THREE_DIGITS = Font.digitsWidth(3);
    private static final int EIGHT_DIGITS = Font.digitsWidth(8);

    private static final int LARGE_NUMERALS = 10;

    /** The top rows of the field, in which a new piece turns. */
    private static final int ROWS_FOR_SPAWN = 4;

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
        seat.area = room;
    }

    /**
     * @param withRival whether to give the left column to a miniature of the bot's field, if one fits there
     * @param shared whether the room is half of the panel
     */
    static Seat plan(Box room, int columns, int rows, int cell, boolean mono, boolean withRival, boolean shared) {
        SeatPlanner planner = new SeatPlanner(room, columns, rows, cell);
        if (!new Designs(planner.seat, planner.area, columns, rows, withRival).planIfOneFits(shared)) {
            planner.planPlainly(mono, withRival, shared);
        }
        Seat seat = planner.seat;
        if (!mono && cell > 1 && seat.field.width() >= BANNER_WIDTH) {
            seat.inField = seat.field.rows(ROWS_FOR_SPAWN * cell + 1, cell > 2 ? Font.HEIGHT + 2 : Font.HEIGHT);
        }
        return seat;
    }

    private void planPlainly(boolean mono, boolean withRival, boolean shared) {
        int side = (spareWidth - 2) / 2;
        if (cell == 1
                && spareWidth >= OFF_CENTRE_WIDTH
                && side <= BANNER_WIDTH
                && !withRival
                && spareHeight > Font.LINE + PIECE_ROWS
                && rows >= 3 * Font.LINE) {
            planOffCentre();
        } else if (side >= PIECE_COLUMNS * Math.min(cell, 2) + 2) {
            planBothSides(withRival);
        } else if (hasSideColumn(area.width(), columns, cell)) {
            planRightSide(mono, shared);
        } else {
            planBand();
        }
    }

    static boolean hasSideColumn(int width, int columns, int cell) {
        return width - columns * cell >= SIDE_COLUMN;
    }

    private void planBothSides(boolean withRival) {
        placeField(spareWidth / 2, true, true);
        seat.placeHeadroom(area.top());
        placeBanner(seat.headroom.top(), area.width());
        int available = seat.leftWall.left() - area.left();
        int width = Math.min(available, Math.max(EIGHT_DIGITS + 1, PIECE_COLUMNS * cell + 4));
        int preview = Math.min(cell, (width - 2) / PIECE_COLUMNS);
        boolean labelled = width > LABEL_WIDTH && seat.field.height() >= LABELLED_HEIGHT;
        if (!labelled && available >= SIDE_COLUMN + LABEL_WIDTH && preview == 1) {
            planWings();
            return;
        }
        // Each column keeps a pixel clear of its wall.
        Column left = column(seat.leftWall.left() - width, width - 1);
        Column right = column(seat.rightWall.right() + 1, width - 1);
        if (labelled) {
            seat.holdLabel = left.label();
            seat.nextLabel = right.label();
        }
        seat.hold = left.piece(preview);
        if (withRival) {
            seat.rival = left.boxFromBottom(columns + 2, rows + 1);
        }
        seat.third = right.readoutFromBottom(labelled);
        if (!seat.rival.exists()) {
            seat.second = left.readoutFromBottom(labelled);
        }
        if (!seat.headlineOnTop && left.width >= THREE_DIGITS) {
            // With no label between them, two figures would read as one.
            left.skipFromBottom(labelled ? 0 : Font.LINE);
            seat.headline = left.readoutFromBottom(labelled);
        }
        right.queue(seat, preview);
    }

    /** On a low, wide panel the pieces hug the walls and the figures stand further out. */
    private void planWings() {
        seat.hold = column(seat.leftWall.left() - SIDE_COLUMN, PIECE_COLUMNS).piece(1);
        column(seat.rightWall.right() + 1, PIECE_COLUMNS).queue(seat, 1);
        int width = Math.min(EIGHT_DIGITS, seat.hold.left() - area.left());
        Column left = column(seat.hold.left() - width, width);
        seat.third = column(seat.rightWall.right() + SIDE_COLUMN + 1, width - 1).readoutFromBottom(true);
        if (seat.headlineOnTop) {
            seat.second = left.readoutFromBottom(true);
        } else {
            seat.headline = left.readoutFromBottom(true);
        }
    }

    /** A field in the middle would leave room for two digits on each side, so it makes way for four on one. */
    private void planOffCentre() {
        placeField(SIDE_COLUMN + (spareWidth - OFF_CENTRE_WIDTH + 1) / 2, true, true);
        seat.placeHeadroom(area.top());
        placeBanner(seat.headroom.top(), area.width());
        int left = seat.rightWall.right() + 1;
        int holdLeft = Math.max(area.left(), seat.leftWall.left() - SIDE_COLUMN);
        seat.hold = column(holdLeft, PIECE_COLUMNS).piece(1);
        seat.third = Readout.row(column(left, BANNER_WIDTH).boxFromBottom(BANNER_WIDTH, Font.HEIGHT));
        int bottom = seat.third.value().top() - 1;
        new Column(left, PIECE_COLUMNS, seat.field.top(), bottom).queue(seat, 1);
        seat.second =
                new Column(left + PIECE_COLUMNS, THREE_DIGITS, seat.field.top(), bottom - 1).readoutFromBottom(true);
    }

    private void planRightSide(boolean mono, boolean shared) {
        // Without colour, previews that touch the wall merge with it, so a gap there comes before a left wall.
        boolean leftWall = spareWidth > SIDE_COLUMN + (mono ? 1 : 0) && spareHeight > 0;
        placeField(leftWall ? 1 : 0, leftWall, true);
        seat.placeHeadroom(area.top());
        placeBanner(seat.headroom.top(), seat.rightWall.right() - area.left());
        int available = area.right() - seat.rightWall.right();
        int gap = available > PIECE_COLUMNS ? 1 : 0;
        int preview = Math.min(cell, (available - gap) / PIECE_COLUMNS);
        Column column = column(seat.rightWall.right() + gap, available - gap);
        // The level gives way to the held piece, a gap and one preview.
        if (column.width >= Column.TWO_DIGITS && column.hasRoomFor(Font.LINE + 3 * PIECE_ROWS + 1)) {
            seat.third = column.readoutFromBottom(false);
        } else if (!seat.floor.exists()) {
            seat.progress = column.boxFromBottom(column.width, 1);
        }
        int holdTop = seat.field.top() - (PIECE_ROWS + 2) * preview - 1;
        if (holdTop >= (seat.headlineOnTop ? seat.headline.value().bottom() + 1 : area.top())) {
            seat.hold = new Column(column.left, column.width, holdTop, seat.field.top()).piece(preview);
            if (shared && preview > 1 && seat.record.exists()) {
                frameHold();
            }
        } else {
            seat.hold = column.boxFromBottom(PIECE_COLUMNS * preview, PIECE_ROWS * preview);
            // A gap, so that the held piece is not taken for the last of the queue.
            column.skipFromBottom(preview + 1);
        }
        column.queue(seat, preview);
    }

    /** The games won need little of their row, which leaves room for a letter. */
    private void frameHold() {
        Box wins = seat.record.value();
        int left = seat.rightWall.left();
        seat.holdFrame = new Box(
                left,
                seat.hold.top() - 2,
                Math.min(area.right() - left, seat.hold.width() + 4),
                seat.hold.height() + 4);
        seat.holdLabel = new Box(left - Font.ADVANCE, wins.top(), Font.ADVANCE - 1, Font.HEIGHT);
        seat.record =
                Readout.row(new Box(wins.left(), wins.top(), seat.holdLabel.left() - 2 - wins.left(), wins.height()));
    }

    private void planBand() {
        placeField(spareWidth / 2, spareWidth >= 2, spareWidth >= 1);
        int band = seat.field.top() - area.top();
        if (band < PIECE_ROWS) {
            seat.placeHeadroom(area.top());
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
        for (; left + width <= area.right() && seat.next.size() < Rules.MAX_PREVIEWS; left += width + gap) {
            seat.next.add(Box.forPiece(left, top, preview));
        }
        placeBanner(top, area.width());
    }

    private void placeField(int offset, boolean leftWall, boolean rightWall) {
        int floor = leftWall && spareHeight > 0 ? 1 : 0;
        Box field = new Box(area.left() + offset, area.bottom() - floor - rows * cell, columns * cell, rows * cell);
        seat.placeField(field, leftWall ? 1 : 0, rightWall ? 1 : 0, floor);
    }

    private Column column(int left, int width) {
        return new Column(left, width, seat.field.top(), seat.field.bottom());
    }

    /** Puts the headline above a row of pixels and, if there is height for both, the record under it. */
    private void placeBanner(int bottom, int recordWidth) {
        int height = bottom - area.top();
        if (height < Font.LINE || area.width() < BANNER_WIDTH) {
            return;
        }
        if (height > 2 * Font.LINE + 2 && recordWidth >= LABEL_WIDTH) {
            seat.record = Readout.row(new Box(area.left(), bottom - Font.LINE, recordWidth, Font.HEIGHT));
            height -= Font.LINE + 1;
        }
        int line = Math.min(LARGE_NUMERALS, Math.max(Font.HEIGHT, height - 2));
        seat.headline = Readout.bare(area.rows((height - line) / 2, line));
        seat.headlineOnTop = true;
    }
}
