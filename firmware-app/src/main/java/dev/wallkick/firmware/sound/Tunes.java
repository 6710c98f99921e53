package dev.wallkick.firmware.sound;

import dev.wallkick.firmware.engine.Mode;
import dev.wallkick.firmware.sound.Tune.Groove;
import dev.wallkick.firmware.sound.Tune.Section;

/** The game's own music, two bars to a line. Each mode has a tune. */
final class Tunes {
    private static final Groove SPARE =
            new Groove("5.-.3.-.5.-.3.-.", "1.....-.1...5.-.", "k...h...k...h...", "k...h...k.s.s.ss");
    private static final Groove STEADY =
            new Groove("1.5.8.5.3.5.8.5.", "1.-1..5.1.-1..5.", "k.h.s.h.k.k.s.h.", "k.h.s.h.k.s.ssss");
    private static final Groove DRIVING =
            new Groove("1358135813581353", "1-8-1-8-1-8-1-8-", "k.h.s.hhk.h.s.hk", "k.s.s.ssk.sssss.");
    private static final Groove BROAD =
            new Groove("3.......5.......", "1.....5.8.....5.", "k...h.h.s...h.hk", "k...s...k.s.s.ss");
    private static final Groove BOUNCING =
            new Groove("--3---5---3-5-8-", "1.--5.--1.--5.3.", "k.h.s.h.k.h.s.hh", "k.h.s.h.s.ss.sk.");

    private static final Tune MARATHON = wallkick();
    private static final Tune VERSUS = backToBack();
    private static final Tune ENDLESS = perfectClear();
    private static final Tune SPRINT = ENDLESS.openedBy(164, DRIVING, BOUNCING, "G C G D Em C Am/D G", """
            G5:1 A5:1 B5:1 D6:1 B5:1 D6:1 G6:2 E6:1 D6:1 C6:1 E6:1 G5:2 -:2
            G5:1 A5:1 B5:1 D6:1 B5:1 D6:1 G6:2 F#6:1 E6:1 D6:1 F#6:1 A5:2 -:2
            E6:1 B5:1 G5:1 B5:1 E6:1 F#6:1 G6:2 E6:1 C6:1 G5:1 C6:1 E6:1 D6:1 C6:2
            A5:1 C6:1 E6:1 C6:1 A5:1 D6:1 F#6:1 D6:1 G6:2 D6:1 B5:1 G5:2 -:2
            """);
    private static final Tune ULTRA = VERSUS.openedBy(152, STEADY, DRIVING, "Am Am F E Am C Dm/E Am", """
            E6:1 -:1 E6:1 -:1 C6:1 A5:2 B5:1 C6:1 -:1 C6:1 -:1 A5:1 E5:3
            F5:1 A5:1 C6:1 F6:2 E6:1 C6:2 B5:3 G#5:1 E5:2 -:2
            E6:1 -:1 E6:1 -:1 C6:1 A5:2 B5:1 C6:1 -:1 E6:1 -:1 G6:1 E6:3
            F6:2 D6:1 A5:1 E6:2 B5:1 G#5:1 A5:4 -:4
            """);
    private static final Tune CLASSIC = VERSUS.openedBy(132, BOUNCING, STEADY, "Am Dm E Am F C Dm/E Am", """
            C6:2 B5:1 A5:1 E5:2 A5:2 F5:1 E5:1 D5:1 F5:1 A5:4
            G#5:2 A5:1 B5:1 E5:2 D6:2 C6:1 B5:1 A5:1 C6:1 E6:4
            F6:2 E6:1 D6:1 C6:2 A5:2 G5:1 A5:1 G5:1 E5:1 C6:4
            D6:1 A5:1 F5:1 A5:1 B5:1 G#5:1 E5:1 G#5:1 A5:2 E5:2 A4:2 -:2
            """);
    private static final Tune ARCADE = MARATHON.openedBy(148, DRIVING, STEADY, "Dm C A# A Dm F Gm/A Dm", """
            A5:3 D6:3 F6:2 E6:3 C6:3 G5:2
            F5:3 A#5:3 D6:2 C#6:1 D6:1 E6:1 C#6:1 A5:3 -:1
            A5:3 D6:3 F6:2 A6:3 F6:3 C6:2
            G6:1 D6:1 A#5:1 D6:1 E6:1 C#6:1 A5:1 C#6:1 D6:6 -:2
            """);
    private static final Tune DIG = MARATHON.openedBy(120, BROAD, BOUNCING, "Dm Dm C Dm F G Am/C Dm", """
            A4:1 -:1 A4:1 C5:1 D5:2 -:2 F5:1 -:1 F5:1 E5:1 D5:2 A4:2
            G4:1 -:1 G4:1 C5:1 E5:2 G5:2 F5:1 E5:1 D5:4 -:2
            C5:1 -:1 C5:1 F5:1 A5:2 -:2 B5:1 -:1 B5:1 A5:1 G5:2 D5:2
            E5:2 A5:2 G5:1 E5:1 C5:2 D5:6 -:2
            """);

    private Tunes() {}

    /** A race has the tune of its mode for one. */
    static Tune of(Mode mode) {
        return switch (mode.solo().id()) {
            case "endless" -> ENDLESS;
            case "versus" -> VERSUS;
            case "sprint" -> SPRINT;
            case "ultra" -> ULTRA;
            case "classic" -> CLASSIC;
            case "arcade" -> ARCADE;
            case "dig" -> DIG;
            default -> MARATHON;
        };
    }

    /** In D Dorian. */
    private static Tune wallkick() {
        Section verse = new Section("""
                D5:2 F5:1 A5:2 G5:1 F5:1 E5:1 D5:1 A4:1 D5:1 E5:1 F5:3 -:1
                G5:2 B5:1 D6:2 C6:1 B5:1 G5:1 A5:1 G5:1 F5:1 G5:1 A5:3 -:1
                F5:2 A5:1 C6:2 A5:1 G5:1 F5:1 E5:1 G5:1 C6:1 G5:1 E5:2 C5:2
                D5:1 F5:1 A5:1 F5:1 G5:1 E5:1 C5:1 E5:1 D5:5 -:3
                """, "Dm Dm G Dm F C Dm/C Dm", STEADY);
        Section chorus = new Section("""
                A5:1 A5:1 -:1 C6:1 D6:2 C6:1 A5:1 B5:1 B5:1 -:1 G5:1 D5:3 -:1
                F5:1 F5:1 -:1 A5:1 C6:2 A5:1 F5:1 G5:1 G5:1 -:1 E5:1 C5:3 -:1
                D5:1 E5:1 F5:1 G5:1 A5:2 D6:2 B5:1 G5:1 B5:1 D6:1 E6:2 C6:2
                A5:1 C6:1 A5:1 F5:1 E5:1 G5:1 E5:1 C5:1 D5:4 -:4
                """, "Dm G F C Dm G/C F/C Dm", DRIVING);
        Section bridge = new Section("""
                F5:4 D5:2 F5:2 A5:6 G5:1 F5:1
                G5:4 E5:2 C5:2 D5:3 E5:1 F5:4
                A#5:4 A5:2 G5:2 A5:3 F5:1 C5:4
                D5:2 G5:2 A#5:2 D6:2 C#6:4 A5:2 E5:2
                """, "A# F C Dm Gm F Gm A", BROAD);
        return new Tune(138, verse.in(SPARE), verse, chorus, bridge, verse, chorus);
    }

    /** In A minor. */
    private static Tune backToBack() {
        Section verse = new Section("""
                A4:1 C5:1 E5:1 A5:2 E5:1 G5:1 A5:1 C6:3 A5:1 F5:2 A5:2
                G5:1 E5:1 C5:1 E5:2 G5:1 C6:2 B5:3 A5:1 G5:3 -:1
                A4:1 C5:1 E5:1 A5:2 E5:1 A5:1 B5:1 C6:2 D6:1 C6:2 A5:1 F5:2
                G5:1 B5:1 D6:1 B5:1 G#5:1 B5:1 E5:1 G#5:1 A5:6 -:2
                """, "Am F C G Am F G/E Am", DRIVING);
        Section chorus = new Section("""
                A5:1 -:1 A5:1 C6:2 A5:1 F5:2 B5:1 -:1 B5:1 D6:2 B5:1 G5:2
                E6:3 D6:1 B5:2 G5:2 A5:1 B5:1 C6:1 B5:1 A5:3 -:1
                F5:1 -:1 F5:1 A5:2 F5:1 D5:2 G5:1 -:1 G5:1 B5:2 A5:1 G5:2
                E5:1 G5:1 C6:1 E6:2 D6:1 C6:2 B5:4 G#5:2 E5:2
                """, "F G Em Am Dm G C E", STEADY);
        Section bridge = new Section("""
                D5:3 F5:3 A5:2 E5:6 C5:2
                D5:3 F5:3 D6:2 C6:6 -:2
                C6:3 A5:3 F5:2 G5:3 E5:3 C5:2
                D5:2 E5:2 F5:2 A5:2 G#5:2 B5:2 E6:3 -:1
                """, "Dm Am Dm Am F C Dm E", BROAD);
        return new Tune(140, verse.in(SPARE), chorus, verse, bridge, chorus.in(DRIVING), verse);
    }

    /** In G major. */
    private static Tune perfectClear() {
        Section verse = new Section("""
                B4:1 D5:1 G5:2 -:1 G5:1 A5:1 B5:1 A5:2 F#5:1 D5:2 -:1 E5:1 F#5:1
                G5:2 E5:1 B5:2 A5:1 G5:2 E5:3 G5:1 E5:1 D5:1 C5:2
                B4:1 D5:1 G5:2 -:1 B5:1 C6:1 D6:1 D6:2 A5:1 F#5:2 G5:1 A5:2
                G5:1 E5:1 C6:2 A5:1 F#5:1 D5:1 F#5:1 G5:5 -:3
                """, "G D Em C G D C/D G", BOUNCING);
        Section chorus = new Section("""
                E5:1 G5:1 C6:3 B5:1 C6:2 D6:3 C6:1 A5:3 -:1
                D5:1 F#5:1 B5:3 A5:1 B5:2 G5:3 F#5:1 E5:3 -:1
                C5:1 E5:1 A5:3 B5:1 C6:2 A5:2 F#5:2 D6:2 C6:2
                B5:2 D6:2 G5:2 B5:2 A5:2 E5:2 F#5:2 A5:2
                """, "C D Bm Em Am D G/Em Am/D", STEADY);
        Section bridge = new Section("""
                B5:6 G5:2 E5:4 G5:2 C6:2
                B5:3 A5:1 G5:2 D5:2 F#5:6 -:2
                G5:2 B5:2 E6:4 E6:2 D6:2 C6:2 G5:2
                A5:3 C#6:1 E6:2 C#6:2 D6:4 A5:2 F#5:1 D5:1
                """, "Em C G D Em C A D", BROAD);
        return new Tune(128, verse.in(SPARE), verse, chorus, bridge, verse, chorus.in(DRIVING));
    }
}
