package dev.wallkick.firmware.operator;

import dev.wallkick.firmware.render.Icon;

/** The service menu's icons, which say what an item is while its label is still scrolling in. */
final class Signs {
    static final int SIZE = 5;

    static final Icon SUN = Icon.of("#.#.#", ".###.", "#####", ".###.", "#.#.#");
    static final Icon SPEAKER = Icon.of("..#..", "###.#", "###.#", "###.#", "..#..");
    static final Icon NOTE = Icon.of("..##.", "..#.#", "..#..", "###..", "###..");
    static final Icon PIECES = Icon.of("..###", "#..#.", "#....", "##.##", "...##");
    static final Icon HEART = Icon.of("##.##", "#####", "#####", ".###.", "..#..");
    static final Icon PULSES = Icon.of(".###.", ".#.#.", ".#.#.", ".#.#.", "##.##");
    static final Icon JOYSTICK = Icon.of(".###.", ".###.", "..#..", "..#..", "#####");
    static final Icon PIXELS = Icon.of("#.#.#", ".....", "#.#.#", ".....", "#.#.#");
    static final Icon CHART = Icon.of("....#", "..#.#", "..#.#", "#.#.#", "#.#.#");
    static final Icon HOURGLASS = Icon.of("#####", ".#.#.", "..#..", ".###.", "#####");
    static final Icon WARNING = Icon.of(".###.", ".###.", "..#..", ".....", "..#..");
    static final Icon BIN = Icon.of("#####", ".....", "#.#.#", "#.#.#", ".###.");
    static final Icon DOOR = Icon.of("###..", "#..#.", "#.###", "#..#.", "###..");
    static final Icon TICK = Icon.of(".....", "....#", "...#.", "#.#..", ".#...");

    private Signs() {}
}
