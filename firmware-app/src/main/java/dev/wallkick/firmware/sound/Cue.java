package dev.wallkick.firmware.sound;

/** The sound effects, from the least important up: where voices are short, a cue ends only those before it. */
public enum Cue {
    SHIFT("A5:1"),
    TURN("E6:2"),
    KICK("E6:1 B6:2"),
    HOLD("D6:2 A5:2"),
    LOCK("A3:2"),
    HARD_DROP("E4:1 A3:1 E3:2", DrumKit.KICK),
    GARBAGE("C3:3 D#3:3 C3:3", DrumKit.SNARE),
    CLEAR("E5:3 A5:3 C6:4", DrumKit.SNARE),
    COMBO("A5:2 C6:2 E6:2 A6:4", DrumKit.SNARE),
    SPIN("B5:2 F6:2 B5:2 F6:2 B6:6", DrumKit.SNARE),
    QUAD("A4:3 E5:3 A5:3 C#6:3 E6:8\nA3:12 A4:8", DrumKit.CYMBAL),
    BACK_TO_BACK("A5:2 E6:2 A6:3 -:1 B5:2 F#6:2 B6:8\nA4:7 -:1 B4:12", DrumKit.CYMBAL),
    LEVEL_UP("C6:4 D6:4 E6:4 G6:4 C7:10\nE5:8 G5:8 E6:10", DrumKit.CYMBAL),
    PERFECT_CLEAR("C6:4 E6:4 G6:4 C7:8 G6:4 C7:4 E7:16\nC5:12 E5:8 G5:8 C6:16", DrumKit.CYMBAL),
    GAME_OVER("E5:10 C5:10 A4:10 F4:14 E4:30\nA3:30 D3:14 G#3:30", DrumKit.KICK),
    WIN("G5:6 -:1 G5:6 C6:12 E6:6 D6:6 G6:24\nE5:6 -:1 E5:6 G5:12 C6:6 B5:6 D6:24", DrumKit.CYMBAL),
    MENU_MOVE("C6:2"),
    ACCEPT("G5:3 D6:5"),
    BACK("D5:3 G4:5"),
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

    /** The notes, with their lengths in ticks. Further lines are harmonies, which a buzzer leaves out. */
    final String score;

    /** What a speaker strikes as the cue begins. */
    final char drum;

    Cue(String score) {
        this(score, DrumKit.NOTHING);
    }

    Cue(String score, char drum) {
        this.score = score;
        this.drum = drum;
    }

    int importance() {
        return this == TALLY ? -1 : ordinal();
    }
}
