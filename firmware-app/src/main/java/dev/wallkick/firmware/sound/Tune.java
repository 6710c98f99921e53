package dev.wallkick.firmware.sound;

/** The game's own tune, round and round. It quickens as the level rises. */
final class Tune {
    // Sixteen bars in D Dorian, two to a line. Lengths are in eighths.
    private static final Melody MELODY = new Melody("""
            D5:2 F5:1 A5:2 G5:1 F5:1 E5:1 D5:1 A4:1 D5:1 E5:1 F5:3 -:1
            G5:2 B5:1 D6:2 C6:1 B5:1 G5:1 A5:1 G5:1 F5:1 G5:1 A5:3 -:1
            F5:2 A5:1 C6:2 A5:1 G5:1 F5:1 E5:1 G5:1 C6:1 G5:1 E5:2 C5:2
            D5:1 F5:1 A5:1 F5:1 G5:1 E5:1 C5:1 E5:1 D5:5 -:3
            A5:1 A5:1 -:1 C6:1 D6:2 C6:1 A5:1 B5:1 B5:1 -:1 G5:1 D5:3 -:1
            F5:1 F5:1 -:1 A5:1 C6:2 A5:1 F5:1 G5:1 G5:1 -:1 E5:1 C5:3 -:1
            D5:1 E5:1 F5:1 G5:1 A5:2 D6:2 B5:1 G5:1 B5:1 D6:1 E6:2 C6:2
            A5:1 C6:1 A5:1 F5:1 E5:1 G5:1 E5:1 C5:1 D5:4 -:4
            """);

    private static final int SLOWEST_EIGHTH_TICKS = 13;
    private static final int FASTEST_EIGHTH_TICKS = 8;
    private static final int LEVELS_PER_STEP = 3;

    /** Without a gap, two notes of one pitch would sound as one. */
    private static final int GAP_TICKS = 2;

    private int note;
    private int ticksPlayed;
    private int eighthTicks = SLOWEST_EIGHTH_TICKS;

    void rewind() {
        note = 0;
        ticksPlayed = 0;
    }

    void followLevel(int level) {
        eighthTicks = Math.max(FASTEST_EIGHTH_TICKS, SLOWEST_EIGHTH_TICKS - (level - 1) / LEVELS_PER_STEP);
    }

    void tick() {
        if (++ticksPlayed >= noteTicks()) {
            ticksPlayed = 0;
            note = (note + 1) % MELODY.notes();
        }
    }

    int hertz() {
        return ticksPlayed < noteTicks() - GAP_TICKS ? MELODY.hertz(note) : 0;
    }

    private int noteTicks() {
        return MELODY.length(note) * eighthTicks;
    }
}
