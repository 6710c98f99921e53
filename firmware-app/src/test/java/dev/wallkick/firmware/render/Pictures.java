package dev.wallkick.firmware.render;

import dev.wallkick.hal.Frame;

/** Frames as text, for comparing with a drawing. */
final class Pictures {
    private Pictures() {}

    static Canvas canvas(int width, int height) {
        return new Canvas(new Frame(width, height), false);
    }

    /** Any lit pixel is {@code #}. Every row ends in a line break, as in a text block. */
    static String lit(Canvas canvas) {
        return lit(canvas, new Box(0, 0, canvas.width(), canvas.height()));
    }

    static String lit(Canvas canvas, Box box) {
        StringBuilder picture = new StringBuilder();
        for (int y = box.top(); y < box.bottom(); y++) {
            for (int x = box.left(); x < box.right(); x++) {
                picture.append(canvas.frame().get(x, y) == Colours.BLACK ? '.' : '#');
            }
            picture.append('\n');
        }
        return picture.toString();
    }

    static int count(Canvas canvas, Box box, int rgb) {
        int count = 0;
        for (int y = box.top(); y < box.bottom(); y++) {
            for (int x = box.left(); x < box.right(); x++) {
                count += canvas.frame().get(x, y) == rgb ? 1 : 0;
            }
        }
        return count;
    }
}
