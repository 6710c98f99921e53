package dev.wallkick.firmware.render.theme;

/** The colours that a theme sets: their keys in a theme file, and the standard theme's values. */
public enum Ink {
    I("i", 0x00E4E4),
    O("o", 0xFFE900),
    T("t", 0xD400E4),
    S("s", 0x00D400),
    Z("z", 0xF30000),
    J("j", 0x0057FF),
    L("l", 0xFF8E00),
    GARBAGE("garbage", 0x9A9AA4),
    WALL("wall", 0x3C4660),
    STACK("stack", Ink.OF_THE_PIECE),
    GHOST("ghost", Ink.OF_THE_PIECE),
    TEXT("text", 0xF0F0F0),
    DIM("dim", 0x6C7C98),
    ACCENT("accent", 0x00E4E4),
    HIGHLIGHT("highlight", 0xFFD000),
    GOOD("good", 0x30E050),
    DANGER("danger", 0xFF3010);

    /** Stands for the colour of whichever piece is being drawn. */
    static final int OF_THE_PIECE = -1;

    public final String key;
    final int standard;

    Ink(String key, int standard) {
        this.key = key;
        this.standard = standard;
    }

    /** A new array of the standard theme's colours, one for each ink in order. */
    static int[] standardColours() {
        Ink[] inks = values();
        int[] colours = new int[inks.length];
        for (int index = 0; index < inks.length; index++) {
            colours[index] = inks[index].standard;
        }
        return colours;
    }
}
