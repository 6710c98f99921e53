package dev.wallkick.firmware.visit;

import dev.wallkick.firmware.play.bot.Pace;

/** Who plays the other side in Versus: the bot at one of three strengths, or a second person. */
public enum Rival {
    ROOKIE,
    REGULAR,
    MASTER,
    PERSON;

    Pace pace() {
        return switch (this) {
            case ROOKIE -> Pace.EASY;
            case REGULAR -> Pace.MEDIUM;
            case MASTER -> Pace.HARD;
            case PERSON -> throw new IllegalStateException("a person sets their own pace");
        };
    }
}
