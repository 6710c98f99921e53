package dev.wallkick.firmware.render;

/** What is celebrated, most important first. */
enum Effect {
    /** Confetti falls. */
    VICTORY(100),

    /** Bands of every colour cross the empty field. */
    PERFECT_CLEAR(80),

    /** A ring spreads from the T. */
    SPIN(30),

    /** A chevron climbs the field. */
    LEVEL_UP(40),

    /** Comets race up both sides. */
    BACK_TO_BACK(28),

    /** Beams shoot up from the four rows. */
    QUAD(30),

    /** Sparks rise, more of them the longer the combo. */
    COMBO(30);

    final int ticks;

    Effect(int ticks) {
        this.ticks = ticks;
    }

    int bit() {
        return 1 << ordinal();
    }
}
