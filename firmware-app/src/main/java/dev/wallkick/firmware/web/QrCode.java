package dev.wallkick.firmware.web;

import java.util.BitSet;

/**
 * A web address and the square that encodes it, with no margin.
 *
 * @param dark the dark modules, row by row
 */
public record QrCode(String address, int size, BitSet dark) {
    public boolean isDark(int x, int y) {
        return dark.get(y * size + x);
    }
}
