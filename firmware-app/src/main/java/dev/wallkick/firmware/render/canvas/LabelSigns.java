package dev.wallkick.firmware.render.canvas;

import org.jspecify.annotations.Nullable;

/** What stands for a figure's label where the word has no room. Each is as high as small type, and like no digit. */
public final class LabelSigns {
    private static final Icon STAR = Icon.of("...#...", "#######", ".#####.", "..###..", ".##.##.");
    private static final Icon CUP = Icon.of("#####", "#####", ".###.", "..#..", ".###.");
    private static final Icon RAMP = Icon.of("....#", "...##", "..###", ".####", "#####");
    private static final Icon BARS = Icon.of("#####", ".....", "#####", ".....", "#####");
    private static final Icon PIECE = Icon.of("......", "..##..", "..##..", "######", "######");
    private static final Icon HOURGLASS = Icon.of("#####", ".###.", "..#..", ".###.", "#####");
    private static final Icon STRIPES = Icon.of("..#..", ".#.#.", "#.#.#", ".#.#.", "#...#");
    private static final Icon HASH = Icon.of(".#.#.", "#####", ".#.#.", "#####", ".#.#.");
    private static final Icon FAST = Icon.of("#...#...", "##..##..", "###.###.", "##..##..", "#...#...");
    private static final Icon ASTRAY = Icon.of("........", "..#..#..", ".######.", "..#..#..", "........");
    private static final Icon SPIN = Icon.of("######", "######", "..##..", "..##..", "......");
    public static final Icon CROSS = Icon.of("#...#", ".#.#.", "..#..", ".#.#.", "#...#");
    private static final Icon BLOCK = Icon.of("........", "########", "########", "########", "########");
    private static final Icon BAR = Icon.of("........", "........", "########", "########", "........");
    private static final Icon UP = Icon.of("..#..", ".###.", "#####", "..#..", "..#..");

    private LabelSigns() {}

    /** Null for a label that has none, such as a name. */
    public static @Nullable Icon of(String label) {
        return switch (label) {
            case "SCORE" -> STAR;
            case "BEST", "OLD BEST", "WAS", "WINS", "ALL TIME", "EVER" -> CUP;
            case "LEVEL", "LV", "START" -> RAMP;
            case "LINES", "LEFT" -> BARS;
            case "PIECES" -> PIECE;
            case "TIME" -> HOURGLASS;
            case "GRADE", "GR" -> STRIPES;
            case "RANK", "PLACE" -> HASH;
            case "PIECES/SEC", "PPS" -> FAST;
            case "EXTRA MOVES", "EXTRA" -> ASTRAY;
            case "T-SPINS" -> SPIN;
            case "BEST COMBO", "COMBO" -> CROSS;
            case "QUADS" -> BLOCK;
            case "DROUGHT" -> BAR;
            case "ROWS SENT", "SENT", "SENT/MIN", "SENT/M" -> UP;
            default -> null;
        };
    }
}
