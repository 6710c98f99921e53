package dev.wallkick.firmware.play.replay;

import dev.wallkick.firmware.engine.Input;

/**
 * How one input is stored: a byte that holds the ticks since the last input, the player and the action. Each action's
 * inputs alternate between press and release, so that needs no bit. From version 2 on, the highest action that fits
 * means that a byte with the rest of the action follows. The rest of a long wait comes last.
 */
final class InputCode {
    static final int MAX_BYTES = 6;

    private static final int LAST_SHORT_ACTION = 7;
    private static final int LONG_WAIT = 15;
    private static final int DIGIT_BITS = 7;
    private static final int MOST_DIGITS = 4;
    private static final int MORE_FOLLOWS = 1 << DIGIT_BITS;

    private final byte[] codes;
    private final boolean hasLongActions;

    /** Reads the inputs of a replay of that version. */
    InputCode(byte[] codes, int version) {
        this.codes = codes;
        hasLongActions = version > 1;
    }

    /** Writes in the newest version, and returns the position after the code. */
    static int write(byte[] codes, int position, int wait, int input) {
        int action = Input.action(input);
        codes[position++] = (byte)
                (Math.min(wait, LONG_WAIT) << 4 | Input.player(input) << 3 | Math.min(action, LAST_SHORT_ACTION));
        if (action >= LAST_SHORT_ACTION) {
            codes[position++] = (byte) (action - LAST_SHORT_ACTION);
        }
        if (wait >= LONG_WAIT) {
            int rest = wait - LONG_WAIT;
            for (; rest >= MORE_FOLLOWS; rest >>= DIGIT_BITS) {
                codes[position++] = (byte) (rest | MORE_FOLLOWS);
            }
            codes[position++] = (byte) rest;
        }
        return position;
    }

    /** The position after a code. For one that is cut short, it lies past the end. */
    int after(int position) {
        int firstDigit = firstDigit(position);
        if (shortWaitAt(position) < LONG_WAIT) {
            return firstDigit;
        }
        int last = firstDigit;
        while (last < codes.length && (codes[last] & MORE_FOLLOWS) != 0 && last + 1 < firstDigit + MOST_DIGITS) {
            last++;
        }
        return last + 1;
    }

    int waitAt(int position) {
        int wait = shortWaitAt(position);
        if (wait < LONG_WAIT) {
            return wait;
        }
        int rest = 0;
        for (int digit = after(position) - 1; digit >= firstDigit(position); digit--) {
            rest = rest << DIGIT_BITS | (codes[digit] & (MORE_FOLLOWS - 1));
        }
        return wait + rest;
    }

    int playerAt(int position) {
        return codes[position] >> 3 & 1;
    }

    int actionAt(int position) {
        return isLongAction(position)
                ? LAST_SHORT_ACTION + Byte.toUnsignedInt(codes[position + 1])
                : codes[position] & LAST_SHORT_ACTION;
    }

    private boolean isLongAction(int position) {
        return hasLongActions && (codes[position] & LAST_SHORT_ACTION) == LAST_SHORT_ACTION;
    }

    private int firstDigit(int position) {
        return position + (isLongAction(position) ? 2 : 1);
    }

    private int shortWaitAt(int position) {
        return codes[position] >> 4 & 0xF;
    }
}
