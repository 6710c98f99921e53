package dev.wallkick.firmware.visit;

import dev.wallkick.firmware.engine.rules.Action;
import dev.wallkick.firmware.visit.controls.Profile;
import dev.wallkick.firmware.visit.controls.Scheme;
import dev.wallkick.hal.Button;
import dev.wallkick.hal.Switches;

/**
 * What one player's control panel can do. A USB device claims every button that it might have, so a button that is not
 * in the scheme, and the half turn, count only once they have been used.
 */
public final class PanelActions {
    private final Switches switches;
    private final int seat;
    private final Scheme scheme;
    private final boolean hasChord;
    private final boolean phone;
    private int actions;

    PanelActions(OfferedGames offered, Selection selection) {
        switches = offered.parts.switches();
        seat = selection.seat();
        scheme = offered.buttons.schemeAt(seat);
        phone = offered.buttons.isPhone(seat);
        boolean fourButtons = scheme == Scheme.FOUR_BUTTON;
        boolean easy = selection.profile() == Profile.EASY;
        hasChord = fourButtons
                ? isWired(Button.LEFT) && isWired(Button.RIGHT)
                : isWired(Button.ROTATE_CW) && isWired(Button.ROTATE_CCW);
        allow(Action.LEFT, isWired(Button.LEFT));
        allow(Action.RIGHT, isWired(Button.RIGHT));
        allow(Action.ROTATE_CW, isWired(Button.ROTATE_CW));
        allow(Action.ROTATE_CCW, isWired(Button.ROTATE_CCW) && (!fourButtons || !isWired(Button.ROTATE_CW)));
        allow(Action.SOFT_DROP, isWired(Button.SOFT_DROP) || (fourButtons && easy && isWired(Button.HARD_DROP)));
        allow(Action.HARD_DROP, isWired(Button.HARD_DROP) && !easy && !(fourButtons && isWired(Button.SOFT_DROP)));
        allow(
                Action.HOLD,
                scheme.buttons().contains(Button.HOLD)
                        ? isWired(Button.HOLD)
                        : offered.settings.holdChord() && hasChord);
    }

    /** Whether it has a Start button. */
    public boolean hasStart() {
        return scheme.buttons().contains(Button.START) && isWired(Button.START);
    }

    /** Whether it has both buttons of its scheme's chord. */
    public boolean hasChord() {
        return hasChord;
    }

    public boolean isFourButton() {
        return scheme == Scheme.FOUR_BUTTON;
    }

    /** Without a drop, only gravity brings a piece down. */
    public boolean canDrop() {
        return has(Action.SOFT_DROP) || has(Action.HARD_DROP);
    }

    /** Whether a button locks a piece. Four buttons do it with a second Drop. */
    boolean canLock() {
        return has(Action.HARD_DROP) || (isFourButton() && has(Action.SOFT_DROP));
    }

    boolean has(int action) {
        return (actions >> action & 1) != 0;
    }

    /** Bit n stands for the {@link Action} n. */
    int mask() {
        return actions;
    }

    /** Takes note of an action that reached the engine. The hard drop may have been a second Drop, and proves nothing. */
    void used(int action) {
        allow(action, action != Action.HARD_DROP);
    }

    private void allow(int action, boolean allowed) {
        actions |= allowed ? 1 << action : 0;
    }

    /** A second panel that seats no player is more buttons for the first. */
    private boolean isWired(Button button) {
        boolean shared = !switches.isWired(1, Button.LEFT) || !switches.isWired(1, Button.RIGHT);
        return phone || switches.isWired(seat, button) || (shared && switches.isWired(1, button));
    }
}
