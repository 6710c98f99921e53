package dev.wallkick.firmware.web;

import org.jspecify.annotations.Nullable;

/** What the frame thread and the {@link Lobby} tell each other of one seat, with no lock. */
public final class PhoneSeat {
    public enum Use {
        /** Buttons have it, or the panel has no room for its player. */
        BARRED,
        /** Someone else has the cabinet. A phone may sit here, and is not heard. */
        HELD,
        /** Someone else is in the menu, and its phone may join them or go on waiting. */
        INVITED,
        /** Whoever presses first has it. */
        OPEN,
        /** Its phone is in the menus. */
        VISITED,
        /** Its phone has a game. */
        PLAYED
    }

    /** The lobby writes this, and the frame thread the rest. */
    public volatile @Nullable Phone phone;

    public volatile Use use = Use.BARRED;
    /** The name that a tournament calls to it, or none. */
    public volatile String called = "";

    public volatile boolean asksName;
    public volatile int colour;

    public boolean isInUse() {
        return use.compareTo(Use.VISITED) >= 0;
    }
}
