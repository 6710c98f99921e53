package dev.wallkick.firmware.engine.mode;

import dev.wallkick.firmware.engine.Mode;

/** Goes on until the player tops out, at 20 rows a frame from level 19. */
final class Endless extends Mode {
    public String id() {
        return "endless";
    }
}
