package dev.wallkick.firmware.render.layout;

import dev.wallkick.firmware.render.canvas.Box;
import dev.wallkick.firmware.render.canvas.Font;

/**
 * The arrangements that were drawn for 64x32 with big cells, 48x48, 64x64, 128x64, 128x128 and 256x128. A panel of another size
 * takes the largest that it has room for. The numbers here are the drawings' pixels.
 */
final class Designs {
    private static final int LOW_HEIGHT = 32;
    private static final int NARROW_HEIGHT = 48;
    private static final int HEIGHT = 64;

    /** The widths that each design needs beside the field. */
    private static final int LOW_WIDTH = 44;

    private static final int NARROW_WIDTH = 24;
    private static final int COLUMN_WIDTH = 33;
    private static final int TOWER_WIDTH = 66;
    private static final int STAGE_WIDTH = 98;

    /** From here a low panel has room for labelled columns on both sides. */
    private static final int LOW_WIDTH_LIMIT = 60;

    private static final int EIGHT_DIGITS = Font.digitsWidth(8);
    private static final int WORD = Font.width("LEVEL");

    private final Seat seat;
    private final Box area;
    private final int width;
    private final int height;
    private final int spareWidth;
    private final Box miniature;

    Designs(Seat seat, Box area, int columns, int rows, boolean withRival) {
        this.seat = seat;
        this.area = area;
        this.width = columns * seat.cell;
        this.height = rows * seat.cell;
        this.spareWidth = area.width() - width;
        this.miniature = withRival ? new Box(0, 0, columns + 2, rows + 1) : Box.NONE;
    }

    boolean planIfOneFits(boolean shared) {
        boolean tall = area.height() >= 2 * HEIGHT;
        if (seat.cell < 2 || area.height() < LOW_HEIGHT) {
            return false;
        } else if (tall && spareWidth >= 2 * STAGE_WIDTH && !miniature.exists()) {
            planStage(2);
        } else if (tall && spareWidth >= TOWER_WIDTH && !miniature.exists()) {
            planTower();
        } else if (area.height() >= HEIGHT && spareWidth >= STAGE_WIDTH && !miniature.exists()) {
            planStage(1);
        } else if (area.height() >= HEIGHT && spareWidth >= COLUMN_WIDTH) {
            planColumn(shared);
        } else if (spareWidth >= LOW_WIDTH && spareWidth < LOW_WIDTH_LIMIT && !miniature.exists()) {
            planLow();
        } else if (area.height() >= NARROW_HEIGHT
                && spareWidth >= NARROW_WIDTH
                && spareWidth < LOW_WIDTH
                && !miniature.exists()) {
            planNarrow();
        } else {
            return false;
        }
        return true;
    }

    /** 64x32: the field, the pieces, then the figures. */
    private void planLow() {
        placeField((spareWidth - LOW_WIDTH) / 2 + 1, 1);
        Box pieces = beside(1, 8, LOW_HEIGHT);
        new Column(pieces.left(), pieces.width(), pieces.top(), pieces.top() + 22).queue(seat, 2);
        seat.holdPlate = pieces.rows(24, 1);
        seat.hold = pieces.rows(27, 4);
        Box figures = beside(11, EIGHT_DIGITS, LOW_HEIGHT);
        seat.headline = Readout.bare(figures.rows(0, 7));
        seat.record = Readout.row(figures.rows(9, 5));
        seat.rules.add(figures.rows(16, 1));
        seat.second = Readout.row(figures.rows(19, 5));
        seat.third = Readout.row(figures.rows(26, 5));
    }

    /** 48x48: as 64x64, with fewer figures. */
    private void planNarrow() {
        placeField(1, 1);
        Box column = beside(1, spareWidth - 3, NARROW_HEIGHT);
        seat.headline = Readout.bare(column.rows(0, 7));
        seat.rules.add(column.rows(8, 1));
        new Column(column.left(), 8, column.top() + 11, column.top() + 33).queue(seat, 2);
        seat.hold = Box.forPiece(column.right() - 9, column.top() + 11, 2);
        seat.holdPlate = new Box(seat.hold.left() - 2, column.top() + 9, 11, 8);
        seat.second = Readout.row(column.rows(36, 5));
        seat.third = Readout.row(column.rows(42, 5));
    }

    /** 64x64: the field stands aside, so that one column can hold eight digits. */
    private void planColumn(boolean shared) {
        int columnWidth = Math.min(spareWidth - 3, EIGHT_DIGITS + 8);
        placeField((spareWidth - 3 - columnWidth) / 2 + 1, 1);
        Box column = beside(1, columnWidth, HEIGHT);
        // Half of 128x64 is a pixel short, so there the eighth digit takes the gap beside the wall.
        seat.headline =
                Readout.bare((columnWidth < EIGHT_DIGITS ? beside(0, columnWidth + 1, HEIGHT) : column).rows(1, 7));
        seat.record = Readout.row(column.rows(10, 5));
        seat.rules.add(column.rows(16, 1));
        seat.next.add(Box.forPiece(column.left(), column.top() + 19, 3));
        new Column(column.left(), 8, column.top() + 27, column.top() + 49).queue(seat, 2);
        seat.holdLabel = new Box(column.right() - 16, column.top() + 18, 16, Font.HEIGHT);
        seat.hold = Box.forPiece(seat.holdLabel.left() + 4, column.top() + 25, 2);
        seat.holdPlate = new Box(seat.holdLabel.left() - 2, column.top() + 17, 18, 14);
        Box outer = new Box(column.right() - WORD, column.top(), WORD, HEIGHT);
        if (miniature.exists() && miniature.height() <= 24) {
            int left = seat.hold.left() + 4 - miniature.width() / 2;
            seat.rival = new Box(left, column.top() + 56 - miniature.height(), miniature.width(), miniature.height());
        } else {
            seat.backToBacks = Readout.row(outer.rows(32, 5));
            seat.combo = Readout.stacked(outer.rows(38, 11), Font.HEIGHT, 1);
            seat.rules.add(column.rows(50, 1));
            seat.second = Readout.row(column.rows(52, 5));
        }
        seat.third = Readout.row(column.rows(58, 5));
        if (shared) {
            plateColumn(column);
        }
    }

    /** Two players on 128x64: the plates' borders lie under the wall and in the gutter, and cost the figures nothing. */
    private void plateColumn(Box column) {
        seat.frame = new Box(seat.leftWall.left(), seat.area.top(), width + 2, seat.area.height());
        Box outside = column.inset(-2);
        seat.rules.clear();
        seat.plates.add(outside.rows(0, 19));
        seat.plates.add(outside.rows(52, 16));
        seat.nextPlate = new Box(outside.left(), column.top() + 16, 15, 35);
        seat.holdPlate = new Box(seat.holdPlate.left(), column.top() + 16, 20, 15);
    }

    /** 128x128: a framed field, and a tower of plates beside it. */
    private void planTower() {
        placeFramedField((spareWidth - TOWER_WIDTH) / 2 + 5, 2, 2);
        Box tower = beside(5, 54, 2 * HEIGHT);
        Box score = plate(tower.rows(2, 33), 3);
        seat.headline = Readout.stacked(score.rows(0, 18), Font.HEIGHT, 3);
        seat.record = Readout.row(score.rows(22, 5));
        seat.nextPlate = new Box(tower.left(), tower.top() + 37, 23, 68);
        seat.nextLabel = seat.nextPlate.inset(3).rows(0, Font.HEIGHT);
        new Column(seat.nextLabel.left(), 17, seat.nextLabel.bottom() + 3, seat.nextPlate.bottom() - 3).queue(seat, 4);
        Box outer = new Box(tower.left() + 25, tower.top(), 29, tower.height());
        placeHold(outer.rows(37, 22), Font.HEIGHT, 4, 3);
        seat.second = Readout.stacked(plate(outer.rows(61, 23), 3), Font.HEIGHT, 2);
        Box chains = new Box(outer.left() + 2, outer.top() + 87, outer.width() - 4, 19);
        seat.backToBacks = Readout.row(chains.rows(0, 5));
        seat.combo = Readout.stacked(chains.rows(7, 11), Font.HEIGHT, 1);
        seat.third = Readout.row(plate(tower.rows(109, 16), 3));
    }

    /** 128x64, and 256x128 at twice the size with finer type: a framed field in the middle, and plates on both sides. */
    private void planStage(int unit) {
        placeFramedField(spareWidth / 2, unit, 2 * unit);
        int label = unit == 1 ? Font.HEIGHT : 7;
        int margin = 2 * unit;
        int wing = 43 * unit;
        Box left = beside(-width - 2 * unit - 4 * unit - wing, wing, HEIGHT * unit);
        Box right = beside(4 * unit, wing, HEIGHT * unit);
        int pieces = 21 * unit;
        Box hold = new Box(left.right() - pieces, left.top() + 2 * unit, pieces, label + 12 * unit);
        placeHold(hold, label, 3 * unit, margin);
        Box chains = new Box(left.left() + 9 * unit, left.top() + 21 * unit, 33 * unit, 11 * unit);
        seat.backToBacks = Readout.row(chains.rows(0, Font.HEIGHT * unit));
        seat.combo = Readout.row(chains.rows(Font.LINE * unit, Font.HEIGHT * unit));
        Box score = plate(left.rows(34 * unit, 29 * unit), margin);
        seat.headline = Readout.stacked(score.rows(0, 17 * unit), label, 7 * unit - label);
        seat.record = Readout.row(score.rows(score.height() - label - unit + 1, label));

        seat.nextPlate = new Box(right.left(), hold.top(), pieces, 42 * unit);
        Box queue = seat.nextPlate.inset(margin);
        seat.nextLabel = queue.rows(0, label);
        Column column = new Column(queue.left(), queue.width(), seat.nextLabel.bottom() + margin, queue.bottom());
        seat.next.add(column.piece(3 * unit));
        column.queue(seat, 2 * unit);
        Box figures = plate(right.rows(46 * unit, 17 * unit), margin);
        seat.second = Readout.row(figures.rows(0, Font.HEIGHT * unit));
        seat.third = Readout.row(figures.rows(8 * unit, Font.HEIGHT * unit));
    }

    private void placeHold(Box plate, int labelHeight, int preview, int margin) {
        seat.holdPlate = plate;
        Box inside = plate.inset(margin);
        seat.holdLabel = inside.rows(0, labelHeight);
        seat.hold =
                Box.forPiece(inside.left() + inside.width() / 2 - 2 * preview, inside.bottom() - 2 * preview, preview);
    }

    /** Returns what is inside the plate's margin. */
    private Box plate(Box box, int margin) {
        seat.plates.add(box);
        return box.inset(margin);
    }

    /** A box so far to the right of the right wall, which stands on the panel's bottom edge or is level with the field. */
    private Box beside(int gap, int boxWidth, int boxHeight) {
        int top = seat.field.top() + (height - boxHeight) / 2;
        top = Math.max(area.top(), Math.min(top, area.bottom() - boxHeight));
        return new Box(seat.rightWall.right() + gap, top, boxWidth, boxHeight);
    }

    private void placeFramedField(int offset, int wall, int frame) {
        placeField(offset, wall);
        int left = seat.leftWall.left() - frame;
        seat.frame = new Box(left, seat.area.top(), width + 2 * (wall + frame), seat.area.height());
    }

    /** A thick floor never costs the row above the field, since whether that shows is part of the rules. */
    private void placeField(int offset, int wall) {
        int spareHeight = area.height() - height;
        int floor = spareHeight >= seat.cell + wall ? wall : Math.min(1, spareHeight);
        seat.placeField(
                new Box(area.left() + offset, area.bottom() - floor - height, width, height), wall, wall, floor);
        seat.placeHeadroom(area.top());
    }
}
