package dev.wallkick.firmware.visit.controls;

import dev.wallkick.hal.Button;

/** Repeats a held direction, in lists too long to tap through. */
public final class KeyRepeat {
    private static final int DELAY_TICKS = 24;

    /** Each step redraws the same pixels, and at this rate they flash no more than three times a second. */
    private static final int INTERVAL_TICKS = 10;

    private MenuKey key = MenuKey.NONE;
    private Button button = Button.LEFT;
    private int seat;
    private int heldTicks;

    public void press(int seat, Button button, MenuKey key) {
        this.key = key.isChoosing() ? key : MenuKey.NONE;
        this.seat = seat;
        this.button = button;
        heldTicks = 0;
    }

    /** Returns the key that repeats in this tick, or {@link MenuKey#NONE}. */
    public MenuKey tick(HeldButtons held) {
        if (!held.isDown(seat, button)) {
            key = MenuKey.NONE;
        }
        heldTicks++;
        return heldTicks >= DELAY_TICKS && (heldTicks - DELAY_TICKS) % INTERVAL_TICKS == 0 ? key : MenuKey.NONE;
    }
}
