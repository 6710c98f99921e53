package dev.wallkick.firmware.render;

/** The colours that a theme sets: their keys in a theme file, and the standard theme's values. */
enum Ink {
    I("pieces.i", 0x00E4E4),
    O("pieces.o", 0xFFE900),
    T("pieces.t", 0xD400E4),
    S("pieces.s", 0x00D400),
    Z("pieces.z", 0xF30000),
    J("pieces.j", 0x0057FF),
    L("pieces.l", 0xFF8E00),
    GARBAGE("field.garbage", 0x9A9AA4),
    WALL("field.wall", 0x3C4660),
    STACK("field.stack", Ink.OF_THE_PIECE),
    GHOST("field.ghost", Ink.OF_THE_PIECE),
    TEXT("interface.text", 0xF0F0F0),
    DIM("interface.dim", 0x6C7C98),
    ACCENT("interface.accent", 0x00E4E4),
    HIGHLIGHT("interface.highlight", 0xFFD000),
    GOOD("interface.good", 0x30E050),
    DANGER("interface.danger", 0xFF3010);

    /** Stands for the colour of whichever piece is being drawn. */
    static final int OF_THE_PIECE = -1;

    final String key;
    final int standard;

    Ink(String key, int standard) {
        this.key = key;
        this.standard = standard;
    }
}
