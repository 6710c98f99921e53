package dev.wallkick.firmware.visit.controls;

import dev.wallkick.firmware.engine.Game;
import dev.wallkick.firmware.engine.Input;
import dev.wallkick.firmware.engine.rules.Action;
import dev.wallkick.hal.Button;
import java.util.Arrays;
import java.util.function.IntConsumer;

/**
 * Turns one player's buttons into the engine's actions. A release undoes just what its press did, so a button that was
 * down before play began, or that went into a chord, sends nothing.
 */
public final class PlayerControls {
    /** Two buttons this close together, 50 ms, are a chord. */
    public static final int CHORD_TICKS = 3;

    /** Up must outlast a side by this much before it counts, since the two never let go at quite the same time. */
    public static final int STRAIGHT_UP_TICKS = 4;

    private static final Button[] BUTTONS = Button.values();
    private static final Button[] INITIAL_BUTTONS = {
        Button.HOLD, Button.ROTATE_CW, Button.ROTATE_CCW, Button.ROTATE_HALF
    };
    private static final int UP = -1;

    /** The button is down and holds nothing in the engine. */
    private static final int SPENT = -2;

    /** The stick has reached this direction through a diagonal, and has not yet left the other. */
    private static final int WAITING = -3;

    private final HeldButtons buttons;
    private final int seat;
    private final Scheme scheme;
    private final Chord chord;
    private final boolean easy;
    private final boolean holdChord;
    private final Game game;
    private final int player;
    private final IntConsumer engine;

    /** For each button, the {@link Action} that it is holding or one of the three states above. */
    private final int[] states = new int[BUTTONS.length];

    private final int[] pressedAt = new int[BUTTONS.length];
    private int now;
    private int straightUpTicks;

    /** The engine takes {@link Input}s. */
    public PlayerControls(
            HeldButtons buttons,
            int seat,
            Profile profile,
            boolean holdChord,
            Game game,
            int player,
            IntConsumer engine) {
        this.buttons = buttons;
        this.seat = seat;
        this.scheme = buttons.schemeAt(seat);
        this.chord = Chord.of(scheme);
        this.easy = profile == Profile.EASY;
        this.holdChord = holdChord && !scheme.buttons().contains(Button.HOLD);
        this.game = game;
        this.player = player;
        this.engine = engine;
        Arrays.fill(states, UP);
    }

    /** The button that does an action, on a panel that has one for each. */
    public static Button buttonOf(int action) {
        return action == Action.ROTATE_HALF ? Button.ROTATE_HALF : BUTTONS[action];
    }

    public void edge(Button button, boolean pressed) {
        if (pressed) {
            press(button);
            return;
        }
        letGo(button, UP);
        if (button == Button.HARD_DROP) {
            actIfWaiting(Button.LEFT);
            actIfWaiting(Button.RIGHT);
        }
    }

    private void press(Button button) {
        pressedAt[button.ordinal()] = now;
        if (buttons.dropsWithStick(seat) && hasHardDrop() && makesUpDiagonal(button)) {
            states[button.ordinal()] = WAITING;
            straightUpTicks = 0;
        } else if (completesHoldChord(button)) {
            letGo(chord.partner(button), SPENT);
            states[button.ordinal()] = SPENT;
            tap(Action.HOLD);
        } else {
            act(button);
        }
    }

    public void tick() {
        now++;
        if (state(Button.HARD_DROP) == WAITING) {
            straightUpTicks = isSideDown() ? 0 : straightUpTicks + 1;
            if (straightUpTicks >= STRAIGHT_UP_TICKS) {
                act(Button.HARD_DROP);
            }
        }
    }

    /**
     * Takes up what was held through a countdown: a hold and a turn, if the piece has yet to be played and they apply,
     * and a direction, with its auto-shift charged.
     */
    public void takeUpHeld(boolean gameBegins) {
        if (game.rules().handling().hasInitialActions() && (gameBegins || !game.hasPiece())) {
            for (Button button : INITIAL_BUTTONS) {
                if (buttons.isDown(seat, button)) {
                    takeUp(button);
                }
            }
        }
        boolean left = buttons.isDown(seat, Button.LEFT);
        if (left != buttons.isDown(seat, Button.RIGHT)) {
            takeUp(left ? Button.LEFT : Button.RIGHT);
            tap(Action.CHARGE);
        }
    }

    private void takeUp(Button button) {
        pressedAt[button.ordinal()] = now - CHORD_TICKS - 1;
        act(button);
    }

    /** Lets go of everything, before play is interrupted. */
    public void releaseAll() {
        for (Button button : BUTTONS) {
            letGo(button, UP);
        }
    }

    private void act(Button button) {
        int action = actionOf(button);
        if (action == Action.SOFT_DROP && scheme == Scheme.FOUR_BUTTON && hasHardDrop() && hasLanded()) {
            states[button.ordinal()] = SPENT;
            tap(Action.HARD_DROP);
        } else if (action == Action.LEFT || action == Action.RIGHT || action == Action.SOFT_DROP) {
            states[button.ordinal()] = action;
            engine.accept(Input.of(player, action, true));
        } else if (action == Action.HARD_DROP) {
            states[button.ordinal()] = SPENT;
            tap(action);
        } else if (action != SPENT) {
            turnOrHold(button, action);
        }
    }

    /** These stay down in the engine only where that acts on the next piece. */
    private void turnOrHold(Button button, int action) {
        // On Easy, Up and the turn button share an action, and one that is held must not mask the other.
        if (action == Action.ROTATE_CW && state(Button.ROTATE_CW) == action) {
            letGo(Button.ROTATE_CW, SPENT);
        }
        if (button != Button.HARD_DROP && game.rules().handling().hasInitialActions()) {
            states[button.ordinal()] = action;
            engine.accept(Input.of(player, action, true));
        } else {
            states[button.ordinal()] = SPENT;
            tap(action);
        }
    }

    private int actionOf(Button button) {
        return switch (button) {
            case LEFT -> Action.LEFT;
            case RIGHT -> Action.RIGHT;
            case SOFT_DROP -> Action.SOFT_DROP;
            case HARD_DROP -> actionOfHardDrop();
            case ROTATE_CW -> Action.ROTATE_CW;
            case ROTATE_CCW -> Action.ROTATE_CCW;
            case ROTATE_HALF -> Action.ROTATE_HALF;
            case HOLD -> Action.HOLD;
            default -> SPENT;
        };
    }

    private int actionOfHardDrop() {
        if (scheme == Scheme.FOUR_BUTTON && (easy || !hasHardDrop())) {
            return Action.SOFT_DROP;
        }
        return easy ? Action.ROTATE_CW : Action.HARD_DROP;
    }

    private boolean hasHardDrop() {
        return game.rules().allows(Action.HARD_DROP);
    }

    /** Of Up and a side, whichever came first wins, as on a stick with a four-way gate. */
    private boolean makesUpDiagonal(Button button) {
        if (button == Button.HARD_DROP) {
            return isSideDown();
        }
        return (button == Button.LEFT || button == Button.RIGHT) && state(Button.HARD_DROP) == SPENT;
    }

    /** Where hold would be refused the second button acts as itself, which undoes the first. */
    private boolean completesHoldChord(Button button) {
        Button partner = chord.partner(button);
        return holdChord
                && partner != button
                && state(partner) != UP
                && now - pressedAt[partner.ordinal()] <= CHORD_TICKS
                && game.canHold();
    }

    private void actIfWaiting(Button side) {
        if (state(side) == WAITING) {
            act(side);
        }
    }

    private void letGo(Button button, int newState) {
        int state = state(button);
        states[button.ordinal()] = newState;
        if (state >= 0) {
            engine.accept(Input.of(player, state, false));
        }
    }

    private void tap(int action) {
        engine.accept(Input.of(player, action, true));
        engine.accept(Input.of(player, action, false));
    }

    private boolean hasLanded() {
        return game.hasPiece() && game.piece().isResting();
    }

    private boolean isSideDown() {
        return state(Button.LEFT) != UP || state(Button.RIGHT) != UP;
    }

    private int state(Button button) {
        return states[button.ordinal()];
    }
}
