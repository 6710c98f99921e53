package dev.wallkick.firmware.replay;

import dev.wallkick.firmware.engine.Input;

/**
 * How one input is stored: a byte that holds the ticks since the last input, the player and the action. Each action's
 * inputs alternate between press and release, so that needs no bit. The rest of a long wait follows in further bytes.
 */
final class InputCode {
    static final int MAX_BYTES = 5;

    private static final int LONG_WAIT = 15;
    private static final int DIGIT_BITS = 7;
    private static final int MORE_FOLLOWS = 1 << DIGIT_BITS;

    private InputCode() {}

    /** Returns the position after the code. */
    static int write(byte[] codes, int position, int wait, int input) {
        codes[position++] = (byte) (Math.min(wait, LONG_WAIT) << 4 | Input.player(input) << 3 | Input.action(input));
        if (wait >= LONG_WAIT) {
            int rest = wait - LONG_WAIT;
            for (; rest >= MORE_FOLLOWS; rest >>= DIGIT_BITS) {
                codes[position++] = (byte) (rest | MORE_FOLLOWS);
            }
            codes[position++] = (byte) rest;
        }
        return position;
    }

    /** At most {@link #MAX_BYTES}. For a code that is cut short, it reaches past the end. */
    static int length(byte[] codes, int position) {
        if (shortWaitAt(codes, position) < LONG_WAIT) {
            return 1;
        }
        int last = position + 1;
        while (last < codes.length && (codes[last] & MORE_FOLLOWS) != 0 && last + 1 < position + MAX_BYTES) {
            last++;
        }
        return last + 1 - position;
    }

    static int waitAt(byte[] codes, int position) {
        int rest = 0;
        for (int digit = position + length(codes, position) - 1; digit > position; digit--) {
            rest = rest << DIGIT_BITS | (codes[digit] & (MORE_FOLLOWS - 1));
        }
        return shortWaitAt(codes, position) + rest;
    }

    private static int shortWaitAt(byte[] codes, int position) {
        return codes[position] >> 4 & 0xF;
    }

    static int playerAt(byte[] codes, int position) {
        return codes[position] >> 3 & 1;
    }

    static int actionAt(byte[] codes, int position) {
        return codes[position] & 7;
    }
}
