package dev.wallkick.firmware.sound;

import java.util.Arrays;

/** The sound effects, from the least important up: where voices are short, a cue ends only those before it. */
public enum Cue {
    SHIFT("A5:1"),
    TURN("E6:2"),
    KICK("E6:1 B6:2"),
    HOLD("D6:2 A5:2"),
    LOCK("A3:2"),
    HARD_DROP("E4:1 A3:1 E3:2", DrumKit.KICK),
    /** A spin that clears nothing. */
    TWIST("B5:2 F6:2 B5:3"),
    /** It repeats while a stack is near the top. */
    DANGER("A#5:5 E5:5 -:3 A#5:5 E5:5\nA#2:10 -:3 A#2:10", DrumKit.KICK),
    ATTACK("D7:1 B6:1 G#6:1 F6:1 D6:1 B5:1 G#5:1 F5:1 D5:1 B4:1"),
    GARBAGE("C3:3 -:1 D#3:3 -:1 F#3:3 -:1 A3:5\nC2:8 F#2:9", DrumKit.SNARE),
    CLEAR("E5:3 A5:3 C6:4", DrumKit.SNARE),
    COMBO("A5:2 C6:2 E6:2 A6:4", DrumKit.SNARE),
    LEVEL_UP("C6:4 D6:4 E6:4 G6:4 C7:10\nE5:8 G5:8 E6:10", DrumKit.HAT),
    GRADE("F6:8 -:2 C6:4 F6:4 A6:16\nA5:8 -:2 A5:8 C6:16", DrumKit.HAT),
    PAST_RECORD("G6:3 -:1 G6:3 -:1 G6:3 -:1 D7:8 B6:4 D7:16\nB5:12 G6:12 B6:16", DrumKit.CYMBAL),
    // Each of these four is over half as long again as the last, with as many voices or more.
    QUAD("A4:3 E5:3 A5:3 C#6:3 E6:12\nA3:12 A4:12", DrumKit.CYMBAL),
    SPIN("""
            B5:2 F6:2 B5:2 F6:2 C#6:2 G6:2 C#6:2 G6:2 D#6:2 A6:2 B6:22
            B4:8 C#5:8 D#5:4 F#6:22
            B2:20 B3:22""", DrumKit.CYMBAL),
    LONG_COMBO("""
            A4:3 C5:3 E5:3 A5:3 C5:3 F5:3 A5:3 C6:3 D5:3 G5:3 B5:3 D6:3 E6:3 G#6:3 A6:26
            E4:12 F4:12 G4:12 B4:6 C#6:26
            A2:12 F2:12 G2:12 E3:6 A3:26""", DrumKit.CYMBAL),
    PERFECT_CLEAR("""
            C6:4 E6:4 G6:4 C7:12 D#6:4 G#6:4 C7:4 D#7:12 F6:4 A#6:4 D7:4 F7:12 E7:42
            G5:24 C6:24 D6:24 C7:42
            E4:24 G#4:24 A#4:24 G5:42
            C3:24 G#2:24 A#2:24 C3:42""", DrumKit.CYMBAL),
    GAME_OVER("E5:10 C5:10 A4:10 F4:14 E4:30\nA3:30 D3:14 G#3:30", DrumKit.KICK),
    WIN("G5:6 -:1 G5:6 C6:12 E6:6 D6:6 G6:24\nE5:6 -:1 E5:6 G5:12 C6:6 B5:6 D6:24", DrumKit.CYMBAL),
    MENU_MOVE("C6:2"),
    ACCEPT("G5:3 D6:5"),
    BACK("D5:3 G4:5"),
    /** Drills and practice have a phrase in place of a tune, and then quiet to think in. */
    DRILLS("G5:8 E5:8 G5:8 C6:16 B5:8 A5:8 B5:8 D6:24\nC4:40 G3:48", DrumKit.HAT),
    PRACTICE("F5:12 A5:6 C6:12 A5:6 A#5:12 G5:6 F5:30\nF3:36 C3:18 F3:30", DrumKit.HAT),
    REFUSE("D#3:4 -:2 D#3:6"),
    COUNT("A5:6"),
    GO("A6:14"),
    HIGH_SCORE("E6:5 G6:5 B6:5 E7:10 B6:5 E7:20\nE5:15 G5:15 B5:20"),
    COIN("G6:3 D7:3 G7:10"),

    /** The fanfare for the best score of a table. */
    RECORD("""
            D5:6 G5:6 B5:6 D6:16 -:2 C6:6 E6:6 G6:16 -:2 F#6:6 E6:6 F#6:6 A6:12 G6:48
            B4:6 D5:6 G5:6 B5:16 -:2 G5:6 C6:6 E6:16 -:2 D6:6 C6:6 D6:6 F#6:12 B5:48
            G3:34 -:2 C4:28 -:2 D4:30 G3:48""", DrumKit.CYMBAL),

    /** One tick of a score that is counting up. Though it stands last, it ends no other cue. */
    TALLY("C6:1");

    /** The melody, then any harmonies, which a buzzer leaves out. Lengths are in ticks. */
    @SuppressWarnings("ImmutableEnumChecker")
    final Melody[] lines;

    final int ticks;

    /** What a speaker strikes as the cue begins. */
    final char drum;

    Cue(String score) {
        this(score, DrumKit.NOTHING);
    }

    Cue(String score, char drum) {
        lines = score.lines().map(Melody::new).toArray(Melody[]::new);
        ticks = Arrays.stream(lines[0].lengths).sum();
        this.drum = drum;
    }

    /** Whether a buzzer fits it into another effect, which then goes on. These come together with a clear. */
    boolean cutsIn() {
        return this == ATTACK || this == GARBAGE;
    }

    int importance() {
        return this == TALLY ? -1 : ordinal();
    }
}
