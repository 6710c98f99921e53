package dev.wallkick.firmware.render;

import dev.wallkick.firmware.render.canvas.Box;
import dev.wallkick.firmware.render.canvas.Canvas;
import dev.wallkick.firmware.render.canvas.Colours;
import dev.wallkick.firmware.render.canvas.Font;
import dev.wallkick.hal.Frame;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import java.util.stream.Collectors;

/** Frames as text, for comparing with a drawing. */
final class Pictures {
    private static final Map<String, String> GLYPHS = glyphs();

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

    /**
     * Reads a box that holds one line of type, from its pixels alone. Spaces are left out, and whatever is no glyph
     * reads as {@code ~}.
     */
    static String read(Canvas canvas, Box box) {
        String[] rows = lit(canvas, box).split("\n", 0);
        StringBuilder words = new StringBuilder();
        for (int from = 0, x = 0; x <= box.width(); x++) {
            int column = x;
            if (x == box.width() || Arrays.stream(rows).allMatch(row -> row.charAt(column) == '.')) {
                words.append(x > from ? GLYPHS.getOrDefault(shape(rows, from, x), "~") : "");
                from = x + 1;
            }
        }
        return words.toString();
    }

    private static String shape(String[] rows, int from, int to) {
        return Arrays.stream(rows)
                .map(row -> row.substring(from, to) + "\n")
                .collect(Collectors.joining())
                .replaceAll("\\A(\\.+\n)+|(?<=\n)(\\.+\n)+\\z", "");
    }

    /** Every character as it comes out in boxes of every size. */
    private static Map<String, String> glyphs() {
        Map<String, String> glyphs = new HashMap<>();
        for (String character : "1023456789ABCDEFGHIJKLMNOPQRSTUVWXYZ+-/:.!%".split("", 0)) {
            for (int height : new int[] {5, 7, 10, 14, 20}) {
                for (int width : new int[] {1, 2, 3, 4, 16}) {
                    if (Font.fits(character, width)) {
                        Canvas canvas = canvas(width, height);
                        canvas.writeLeft(character, 0, 0, width, height, Colours.WHITE, 0);
                        String[] rows = lit(canvas).split("\n", 0);
                        int from = Arrays.stream(rows)
                                .mapToInt(row -> row.indexOf('#'))
                                .filter(x -> x >= 0)
                                .min()
                                .orElseThrow();
                        int to = Arrays.stream(rows)
                                .mapToInt(row -> row.lastIndexOf('#'))
                                .max()
                                .orElseThrow();
                        glyphs.putIfAbsent(shape(rows, from, to + 1), character);
                    }
                }
            }
        }
        return glyphs;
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
