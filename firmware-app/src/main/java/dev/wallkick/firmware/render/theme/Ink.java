package dev.wallkick.firmware.render.theme;

import java.util.Arrays;
import java.util.Locale;

/** The colours that a theme sets: their keys in a theme file, and the standard theme's values. */
public enum Ink {
    I(0x00E4E4),
    O(0xFFE900),
    T(0xD400E4),
    S(0x00D400),
    Z(0xF30000),
    J(0x0057FF),
    L(0xFF8E00),
    GARBAGE(0x9A9AA4),
    WALL(0x3C4660),
    STACK(Ink.OF_THE_PIECE),
    GHOST(Ink.OF_THE_PIECE),
    TEXT(0xF0F0F0),
    DIM(0x6C7C98),
    ACCENT(0x00E4E4),
    HIGHLIGHT(0xFFD000),
    GOOD(0x30E050),
    DANGER(0xFF3010);

    /** Stands for the colour of whichever piece is being drawn. */
    static final int OF_THE_PIECE = -1;

    public final String key = name().toLowerCase(Locale.ROOT);
    final int standard;

    Ink(int standard) {
        this.standard = standard;
    }

    /** A new array of the standard theme's colours, one for each ink in order. */
    static int[] standardColours() {
        return Arrays.stream(values()).mapToInt(ink -> ink.standard).toArray();
    }
}
