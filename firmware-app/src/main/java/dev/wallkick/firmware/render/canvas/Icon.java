package dev.wallkick.firmware.render.canvas;

import dev.wallkick.hal.Button;
import java.util.Arrays;

/** A small picture in one colour, at most 31 pixels wide. */
public final class Icon {
    private static final Icon LEFT = of("..#..", ".#...", "#####", ".#...", "..#..");
    private static final Icon RIGHT = of("..#..", "...#.", "#####", "...#.", "..#..");
    private static final Icon SOFT_DROP = of("..#..", "..#..", "#.#.#", ".###.", "..#..");
    private static final Icon HARD_DROP = of("#####", ".###.", "..#..", ".....", "#####");
    private static final Icon FAR_LEFT = of("#...#", "#..##", "#.###", "#..##", "#...#");
    private static final Icon FAR_RIGHT = of("#...#", "##..#", "###.#", "##..#", "#...#");
    private static final Icon FAR_DOWN = of("..#..", "#.#.#", ".###.", "..#..", "#####");
    private static final Icon CLOCKWISE = of("...#.", ".####", "#..#.", "#....", ".###.");
    private static final Icon ANTICLOCKWISE = of(".#...", "####.", ".#..#", "....#", ".###.");
    private static final Icon HALF_TURN = of(".##..", "#..#.", "#..#.", "#.###", "#..#.");
    private static final Icon HOLD = of("##.##", "#...#", "..#..", "#...#", "##.##");
    private static final Icon START = of(".#...", ".##..", ".###.", ".##..", ".#...");
    private static final Icon COIN = of(".###.", "##.##", "##.##", "##.##", ".###.");
    private static final Icon SERVICE = of(".#.#.", ".###.", "..#..", "..#..", "..#..");

    private final int width;
    private final int[] rows;

    /** The lit pixels as a few rectangles, since a fill is slow to start. An int has a byte for left, top, width and height. */
    final int[] strokes;

    private Icon(int width, int[] rows) {
        this.width = width;
        this.rows = rows;
        int[] found = new int[(width + 1) / 2 * rows.length];
        int count = 0;
        int[] rest = rows.clone();
        for (int top = 0; top < rest.length; top++) {
            while (rest[top] != 0) {
                int run = rest[top] & ~(rest[top] + Integer.lowestOneBit(rest[top]));
                int bottom = top;
                while (bottom < rest.length && (rest[bottom] & run) == run) {
                    rest[bottom++] &= ~run;
                }
                int left = Integer.numberOfTrailingZeros(run);
                found[count++] = left << 24 | top << 16 | Integer.bitCount(run) << 8 | (bottom - top);
            }
        }
        strokes = Arrays.copyOf(found, count);
    }

    /** Takes rows of equal length, top first, in which {@code #} is lit. */
    public static Icon of(String... picture) {
        int width = picture[0].length();
        int[] rows = new int[picture.length];
        for (int y = 0; y < rows.length; y++) {
            if (picture[y].length() != width || width >= Integer.SIZE) {
                throw new IllegalArgumentException("uneven or too wide: " + String.join("/", picture));
            }
            for (int x = 0; x < width; x++) {
                rows[y] |= picture[y].charAt(x) == '#' ? 1 << x : 0;
            }
        }
        return new Icon(width, rows);
    }

    /** The 5x5 sign for a button. */
    public static Icon of(Button button) {
        return switch (button) {
            case LEFT -> LEFT;
            case RIGHT -> RIGHT;
            case SOFT_DROP -> SOFT_DROP;
            case HARD_DROP -> HARD_DROP;
            case ROTATE_CW -> CLOCKWISE;
            case ROTATE_CCW -> ANTICLOCKWISE;
            case ROTATE_HALF -> HALF_TURN;
            case HOLD -> HOLD;
            case START -> START;
            case COIN -> COIN;
            case SERVICE -> SERVICE;
        };
    }

    /** The sign for a direction that is kept down until the piece stops: its arrow, against a wall. */
    public static Icon keptDown(Button direction) {
        return direction == Button.LEFT ? FAR_LEFT : direction == Button.RIGHT ? FAR_RIGHT : FAR_DOWN;
    }

    public int width() {
        return width;
    }

    public int height() {
        return rows.length;
    }

    /** Twice the size. Where two lit pixels meet at a corner, the step between them is filled in. */
    Icon doubled() {
        int[] larger = new int[2 * rows.length];
        for (int y = 0; y < larger.length; y++) {
            for (int x = 0; x < 2 * width; x++) {
                int beside = x / 2 + (x % 2 == 0 ? -1 : 1);
                int over = y / 2 + (y % 2 == 0 ? -1 : 1);
                boolean inStep = isLit(beside, y / 2) && isLit(x / 2, over) && !isLit(beside, over);
                larger[y] |= isLit(x / 2, y / 2) || inStep ? 1 << x : 0;
            }
        }
        return new Icon(2 * width, larger);
    }

    public boolean isLit(int x, int y) {
        return x >= 0 && x < width && y >= 0 && y < rows.length && (rows[y] >> x & 1) != 0;
    }
}
