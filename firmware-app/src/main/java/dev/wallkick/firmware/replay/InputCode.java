package dev.wallkick.firmware.replay;

import dev.wallkick.firmware.engine.Input;

/**
 * How one input is stored: a byte that holds the ticks since the last input, the player and the action. Each action's
 * inputs alternate between press and release, so that needs no bit. A long wait adds three bytes that hold it.
 */
final class InputCode {
    static final int MAX_BYTES = 4;

    private static final int LONG_WAIT = 15;

    private InputCode() {}

    /** Returns the position after the code. */
    static int write(byte[] codes, int position, int wait, int input) {
        codes[position++] = (byte) (Math.min(wait, LONG_WAIT) << 4 | Input.player(input) << 3 | Input.action(input));
        if (wait >= LONG_WAIT) {
            codes[position++] = (byte) (wait >> 16);
            codes[position++] = (byte) (wait >> 8);
            codes[position++] = (byte) wait;
        }
        return position;
    }

    static int length(byte[] codes, int position) {
        return (codes[position] >> 4 & 0xF) == LONG_WAIT ? MAX_BYTES : 1;
    }

    static int waitAt(byte[] codes, int position) {
        if (length(codes, position) == 1) {
            return codes[position] >> 4 & 0xF;
        }
        return (codes[position + 1] & 0xFF) << 16 | (codes[position + 2] & 0xFF) << 8 | (codes[position + 3] & 0xFF);
    }

    static int playerAt(byte[] codes, int position) {
        return codes[position] >> 3 & 1;
    }

    static int actionAt(byte[] codes, int position) {
        return codes[position] & 7;
    }
}
