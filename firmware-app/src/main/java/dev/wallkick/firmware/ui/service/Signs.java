package dev.wallkick.firmware.ui.service;

import dev.wallkick.firmware.ui.widget.Sprite;

/** The service menu's icons, which say what an item is while its label is still scrolling in. */
final class Signs {
    static final int SIZE = 5;

    static final Sprite COIN = new Sprite(".***./**.**/**.**/**.**/.***.");
    static final Sprite START = new Sprite(".S.../.SS../.SSS./.SS../.S...");
    static final Sprite SUN = new Sprite("O.O.O/.OOO./OOOOO/.OOO./O.O.O");
    static final Sprite SPEAKER = new Sprite("..I../III.I/III.I/III.I/..I..");
    static final Sprite NOTE = new Sprite("..TT./..T.T/..T../TTT../TTT..");
    static final Sprite PIECES = new Sprite("..TTT/L..T./L..../LL.SS/IIIIZ");
    static final Sprite HEART = new Sprite("ZZ.ZZ/ZZZZZ/ZZZZZ/.ZZZ./..Z..");
    static final Sprite PULSES = new Sprite(".LLL./.L.L./.L.L./.L.L./LL.LL");
    static final Sprite JOYSTICK = new Sprite(".SSS./.SSS./..S../..S../SSSSS");
    static final Sprite PAD = new Sprite("..I../IIIII/I.I.I/IIIII/II.II");
    static final Sprite PIXELS = new Sprite("I.I.I/...../I.I.I/...../I.I.I");
    static final Sprite CHART = new Sprite("....O/..O.O/..O.O/O.O.O/O.O.O");
    static final Sprite HOURGLASS = new Sprite("LLLLL/.L.L./..L../.LLL./LLLLL");
    static final Sprite WARNING = new Sprite(".ZZZ./.ZZZ./..Z../...../..Z..");
    static final Sprite BIN = new Sprite("=====/...../=.=.=/=.=.=/.===.");
    static final Sprite DOOR = new Sprite("###../#..#./#.###/#..#./###..");
    static final Sprite TICK = new Sprite("...../....S/...S./S.S../.S...");
    static final Sprite CROSS = new Sprite("Z...Z/.Z.Z./..Z../.Z.Z./Z...Z");
    static final Sprite PADLOCK = new Sprite(".###./.#.#./*****/**.**/*****");
    static final Sprite POWER = new Sprite("..Z../Z.Z.Z/Z.Z.Z/Z...Z/.ZZZ.");
    static final Sprite FLAG = new Sprite("#SSSS/#SSS./#SSSS/#..../#....");
    static final Sprite CUP = new Sprite("*****/*****/.***./..*../.***.");
    static final Sprite PEN = new Sprite("...ZZ/..OOZ/.OOO./#OO../##...");
    static final Sprite BACK_ARROW = new Sprite(".I.../IIII./.I..I/....I/.III.");

    private Signs() {}
}
