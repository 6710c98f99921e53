package dev.wallkick.firmware.ui.widget;

/** The pictures of the menus. Each also reads as a silhouette, for mono panels. */
public final class Sprites {
    public static final Sprite PLAY = new Sprite("""
            .SS.....
            .SSS....
            .SSSS...
            .SSSSS..
            .SSSSS..
            .SSSS...
            .SSS....
            .SS.....
            """);
    public static final Sprite PAUSE = new Sprite("""
            ........
            .II..II.
            .II..II.
            .II..II.
            .II..II.
            .II..II.
            .II..II.
            ........
            """);
    public static final Sprite RETRY = new Sprite("""
            ..OOO..O
            .O...OOO
            O....OOO
            O.......
            O.......
            O......O
            .O....O.
            ..OOOO..
            """);
    public static final Sprite QUIT = new Sprite("""
            ........
            .ZZ..ZZ.
            .ZZZZZZ.
            ..ZZZZ..
            ..ZZZZ..
            .ZZZZZZ.
            .ZZ..ZZ.
            ........
            """);
    public static final Sprite EYE = new Sprite("""
            ........
            ..####..
            .#....#.
            #..II..#
            #..II..#
            .#....#.
            ..####..
            ........
            """);
    public static final Sprite COIN = new Sprite("""
            ..****.. ...**...
            .******. ..****..
            ***..*** ..*..*..
            ***..*** ..*..*..
            ***..*** ..*..*..
            ***..*** ..*..*..
            .******. ..****..
            ..****.. ...**...
            """);
    public static final Sprite CUP = new Sprite("""
            ********
            *.****.*
            *.****.*
            .******.
            ..****..
            ...**...
            ...**...
            .======.
            """);
    public static final Sprite STAR = new Sprite("""
            ...**...
            ...**...
            ********
            .******.
            ..****..
            .******.
            .**..**.
            **....**
            """);

    public static final Sprite PLAYER =
            new Sprite("...OO.../..OOOO../..OOOO../...OO.../......../.JJJJJJ./JJJJJJJJ/JJJJJJJJ");

    public static final Sprite TICK =
            new Sprite("......../.......S/......SS/S....SS./SS..SS../.SSSS.../..SS..../........");
    public static final Sprite PLUS =
            new Sprite("......../...SS.../...SS.../.SSSSSS./.SSSSSS./...SS.../...SS.../........");

    public static final Sprite TWO_PEOPLE = new Sprite("""
            ........
            .I....L.
            III..LLL
            .I....L.
            III..LLL
            III..LLL
            I.I..L.L
            I.I..L.L
            """);

    private static final String ROBOT = """
            ...==...
            .??????.
            .?.??.?.
            =??????=
            .?....?.
            .??????.
            ........
            """;

    private Sprites() {}

    /** A bot's face over one, two or three pips. */
    public static Sprite bot(int strength) {
        String[] pips = {"...**...", ".**..**.", "**.**.**"};
        return new Sprite(ROBOT.replace('?', "SOZ".charAt(strength)) + pips[strength]);
    }

    /** The picture of a mode or a profile, by its id. One with none of its own gets {@link #PLAY}. */
    public static Sprite of(String id) {
        return switch (id) {
            case "easy" -> new Sprite("""
                            ..SSSS..
                            .SSSSSS.
                            SS.SS.SS
                            SSSSSSSS
                            S.SSSS.S
                            SS....SS
                            .SSSSSS.
                            ..SSSS..
                            """);
            case "normal" -> new Sprite("""
                            ...II...
                            ...II...
                            IIIIIIII
                            .IIIIII.
                            ..IIII..
                            .IIIIII.
                            .II..II.
                            II....II
                            """);
            case "pro" -> new Sprite("""
                            ....LLL.
                            ...LLL..
                            ..LLL...
                            .LLLLLL.
                            ....LL..
                            ...LL...
                            ..LL....
                            ..L.....
                            """);
            case "marathon" -> new Sprite("""
                    ...T....
                    ..TTT...
                    ........
                    I.......
                    I......L
                    IOO..SSL
                    IOO.SSLL
                    JJJJ.ZZZ
                    """);
            case "endless" -> new Sprite("""
                    ........
                    ........
                    .II..TT.
                    I..IT..T
                    I..TI..T
                    .II..TT.
                    ........
                    ........
                    """);
            case "sprint" -> new Sprite("""
                    ...##... ...##...
                    ..SSSS.. ..SSSS..
                    .S....S. .S....S.
                    S..#...S S......S
                    S..#...S S..###.S
                    S......S S......S
                    .S....S. .S....S.
                    ..SSSS.. ..SSSS..
                    """);
            case "ultra" -> new Sprite("""
                    LLLLLLLL LLLLLLLL
                    .#****#. .#....#.
                    ..#**#.. ..#**#..
                    ...##... ...##...
                    ...##... ...##...
                    ..#..#.. ..#..#..
                    .#....#. .#****#.
                    LLLLLLLL LLLLLLLL
                    """);
            case "drill" -> new Sprite("""
                    ....T... ........ ........
                    ....TT.. ........ ........
                    ....T... ........ ........
                    ........ ........ ........
                    ====.... ====T... ====....
                    ===...== ===.TT== ===TTT==
                    ====.=== ====T=== ====T===
                    ======== ======== ========
                    """);
            case "versus" -> new Sprite("""
                    I......L
                    .I....L.
                    ..I..L..
                    ...IL...
                    *..LI..*
                    .*L..I*.
                    .L*..*I.
                    L..**..I
                    """);
            case "classic" -> new Sprite("""
                    ........
                    ########
                    #.######
                    ...#####
                    #.##Z#Z#
                    ########
                    ........
                    ........
                    """);
            case "arcade" -> new Sprite("""
                    ...ZZ... ....ZZ..
                    ..ZZZZ.. ...ZZZZ.
                    ..ZZZZ.. ...ZZZZ.
                    ...ZZ... ....ZZ..
                    ...#.... ....#...
                    ...#..** ...#....
                    JJJJJJJJ JJJJJJJJ
                    JJJJJJJJ JJJJJJJJ
                    """);
            case "dig" -> new Sprite("""
                    ..LLL... ........
                    ...L.... ..LLL...
                    ...L.... ...L....
                    ..###... ...L....
                    ..###... ..###...
                    =..#..== ==###===
                    =====.== ===#=.==
                    ==.===== ==.=====
                    """);
            case "practice" -> new Sprite("""
                    ..ZZZZ..
                    .Z....Z.
                    Z..##..Z
                    Z.#**#.Z
                    Z.#**#.Z
                    Z..##..Z
                    .Z....Z.
                    ..ZZZZ..
                    """);
            default -> PLAY;
        };
    }
}
