package dev.wallkick.firmware.render;

/** What is celebrated, most important first. */
enum Effect {
    /** Colour rains down, with fireworks. */
    VICTORY(100),

    /** Diamonds of every colour fill the panel, with fireworks. */
    PERFECT_CLEAR(150),

    /** Gold rains down, with fireworks. */
    RECORD(90),

    /** A gold star opens. */
    GRADE(60),

    /** Rings spread from the T, more of them for more rows. */
    SPIN(64),

    /** Chevrons climb the panel. */
    LEVEL_UP(56),

    /** Beams shoot up from the floor. */
    QUAD(44),

    /** A sun turns. It grows with the combo until it fills the panel. */
    COMBO(100),
    /** Comets race up both sides. */
    BACK_TO_BACK(28);

    final int ticks;

    Effect(int ticks) {
        this.ticks = ticks;
    }

    /** Whether it marks how far the game has come, and not one move. */
    boolean isMilestone() {
        return this == RECORD || this == GRADE || this == LEVEL_UP;
    }

    int bit() {
        return 1 << ordinal();
    }
}
