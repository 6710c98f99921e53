package dev.wallkick.firmware.sound;

/** The sound effects, from the least important up: a cue interrupts only itself and those before it. */
public enum Cue {
    SHIFT("A5:1"),
    TURN("E6:2"),
    KICK("E6:1 B6:2"),
    HOLD("D6:2 A5:2"),
    LOCK("A3:2"),
    HARD_DROP("E4:1 A3:1 E3:2"),
    GARBAGE("C3:3 D#3:3 C3:3"),
    CLEAR("E5:3 A5:3 C6:4"),
    COMBO("A5:2 C6:2 E6:2 A6:4"),
    SPIN("B5:2 F6:2 B5:2 F6:2 B6:6"),
    QUAD("A4:3 E5:3 A5:3 C#6:3 E6:8"),
    BACK_TO_BACK("A5:2 E6:2 A6:3 -:1 B5:2 F#6:2 B6:8"),
    LEVEL_UP("C6:4 D6:4 E6:4 G6:4 C7:10"),
    PERFECT_CLEAR("C6:4 E6:4 G6:4 C7:8 G6:4 C7:4 E7:16"),
    GAME_OVER("E5:10 C5:10 A4:10 F4:14 E4:30"),
    WIN("G5:6 -:1 G5:6 C6:12 E6:6 D6:6 G6:24"),
    MENU_MOVE("C6:2"),
    ACCEPT("G5:3 D6:5"),
    BACK("D5:3 G4:5"),
    REFUSE("D#3:4 -:2 D#3:6"),
    COUNT("A5:6"),
    GO("A6:14"),
    HIGH_SCORE("E6:5 G6:5 B6:5 E7:10 B6:5 E7:20"),
    COIN("G6:3 D7:3 G7:10");

    /** The notes, with their lengths in ticks. */
    final String score;

    Cue(String score) {
        this.score = score;
    }
}
