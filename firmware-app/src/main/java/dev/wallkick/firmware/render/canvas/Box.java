package dev.wallkick.firmware.render.canvas;

/** A rectangle of pixels. {@link #right()} and {@link #bottom()} are the first column and row outside it. */
public record Box(int left, int top, int width, int height) {
    /** Stands for a region that a layout has no room for. */
    public static final Box NONE = new Box(0, 0, 0, 0);

    /** Room for any piece as it spawns: four cells by two. */
    public static Box forPiece(int left, int top, int cell) {
        return new Box(left, top, 4 * cell, 2 * cell);
    }

    public int right() {
        return left + width;
    }

    public int bottom() {
        return top + height;
    }

    /** A slice of the full width, counted from the top. */
    public Box rows(int from, int count) {
        return new Box(left, top + from, width, count);
    }

    /** Smaller by a margin all round, or larger by a negative one. */
    public Box inset(int margin) {
        return new Box(left + margin, top + margin, width - 2 * margin, height - 2 * margin);
    }

    /** Narrower by a margin at each side. */
    public Box narrowed(int margin) {
        return new Box(left + margin, top, width - 2 * margin, height);
    }

    public boolean holds(Box other) {
        return other.left >= left && other.top >= top && other.right() <= right() && other.bottom() <= bottom();
    }

    public boolean exists() {
        return width > 0 && height > 0;
    }
}
