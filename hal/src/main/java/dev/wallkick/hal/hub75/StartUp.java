package dev.wallkick.hal.hub75;

import java.util.List;

/** What a panel's column chips must be told before they light. */
public enum StartUp {
    NONE,
    FM6126A,
    FM6127;

    /** A word for every chip. The clocks for which the latch is high choose the register. */
    record Word(int bits, int latchedClocks) {}

    /** As the server spells it, or nothing. */
    public String flag() {
        return this == NONE ? "" : "--led-panel-type=" + name();
    }

    List<Word> words() {
        return switch (this) {
            case NONE -> List.of();
            case FM6126A -> List.of(new Word(0x7FFF, 11), new Word(0x0040, 12));
            case FM6127 -> List.of(new Word(0xFFCE, 11), new Word(0xE062, 12), new Word(0x5F00, 10));
        };
    }
}
