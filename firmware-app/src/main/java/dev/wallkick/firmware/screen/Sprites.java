package dev.wallkick.firmware.screen;

import dev.wallkick.firmware.engine.Mode;

/** The pictures of the menus. Each also reads as a silhouette, for mono panels. */
final class Sprites {
    static final Sprite PLAY = new Sprite("""
            .SS.....
            .SSS....
            .SSSS...
            .SSSSS..
            .SSSSS..
            .SSSS...
            .SSS....
            .SS.....
            """);
    static final Sprite PAUSE = new Sprite("""
            ........
            .II..II.
            .II..II.
            .II..II.
            .II..II.
            .II..II.
            .II..II.
            ........
            """);
    static final Sprite RETRY = new Sprite("""
            ..OOO..O
            .O...OOO
            O....OOO
            O.......
            O.......
            O......O
            .O....O.
            ..OOOO..
            """);
    static final Sprite QUIT = new Sprite("""
            ........
            .ZZ..ZZ.
            .ZZZZZZ.
            ..ZZZZ..
            ..ZZZZ..
            .ZZZZZZ.
            .ZZ..ZZ.
            ........
            """);
    static final Sprite EYE = new Sprite("""
            ........
            ..####..
            .#....#.
            #..II..#
            #..II..#
            .#....#.
            ..####..
            ........
            """);
    static final Sprite COIN = new Sprite("""
            ..****.. ...**...
            .******. ..****..
            ***..*** ..*..*..
            ***..*** ..*..*..
            ***..*** ..*..*..
            ***..*** ..*..*..
            .******. ..****..
            ..****.. ...**...
            """);
    static final Sprite CUP = new Sprite("""
            ********
            *.****.*
            *.****.*
            .******.
            ..****..
            ...**...
            ...**...
            .======.
            """);
    static final Sprite TWO_PEOPLE = new Sprite("""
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
    static Sprite bot(int strength) {
        String[] pips = {"...**...", ".**..**.", "**.**.**"};
        return new Sprite(ROBOT.replace('?', "SOZ".charAt(strength)) + pips[strength]);
    }

    static Sprite of(Profile profile) {
        return new Sprite(
                switch (profile) {
                    case EASY -> """
                            ..SSSS..
                            .SSSSSS.
                            SS.SS.SS
                            SSSSSSSS
                            S.SSSS.S
                            SS....SS
                            .SSSSSS.
                            ..SSSS..
                            """;
                    case NORMAL -> """
                            ...II...
                            ...II...
                            IIIIIIII
                            .IIIIII.
                            ..IIII..
                            .IIIIII.
                            .II..II.
                            II....II
                            """;
                    case PRO -> """
                            ....LLL.
                            ...LLL..
                            ..LLL...
                            .LLLLLL.
                            ....LL..
                            ...LL...
                            ..LL....
                            ..L.....
                            """;
                });
    }

    /** A mode with no picture of its own gets {@link #PLAY}. */
    static Sprite of(Mode mode) {
        return switch (mode.id()) {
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
            default -> PLAY;
        };
    }
}
