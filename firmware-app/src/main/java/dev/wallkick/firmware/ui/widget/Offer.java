package dev.wallkick.firmware.ui.widget;

import java.util.List;

/**
 * What a screen or dialog lets someone do just now, for the robot that walks them. No frame asks for it.
 *
 * @param topic tells it from the others that the same screen shows
 * @param cards the labels of a menu, of which one is {@code chosen}
 */
public record Offer(Kind kind, String topic, List<String> cards, int chosen) {
    public enum Kind {
        /** Attract mode, where a visit begins. */
        SHOW,
        /** Cards for next to go through and accept to take. */
        MENU,
        /** A menu whose cards all lead the same way, so that one is enough to rehearse. */
        LIST,
        /** The buttons move a piece. */
        GAME,
        /** It listens for the owner's code. */
        CODE,
        /** Anything else: it goes on by itself, or for some key from either seat. */
        KEYS
    }

    public static Offer of(Kind kind) {
        return new Offer(kind, "", List.of(), 0);
    }
}
