package dev.wallkick.firmware.engine.mode;

import dev.wallkick.firmware.engine.Mode;

/** Two players send each other garbage until one tops out. */
final class Versus extends Mode {
    public String id() {
        return "versus";
    }

    public int ranking() {
        return UNRANKED;
    }

    public int players() {
        return 2;
    }
}
