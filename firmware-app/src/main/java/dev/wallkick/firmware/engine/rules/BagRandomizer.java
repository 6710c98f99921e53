package dev.wallkick.firmware.engine.rules;

import dev.wallkick.firmware.engine.field.Piece;
import dev.wallkick.firmware.engine.field.SeededRandom;

/** Shuffles a bag of all seven. */
final class BagRandomizer extends Randomizer {
    public void deal(int[] pieces, int start, SeededRandom random) {
        for (int placed = 0; placed < Piece.COUNT; placed++) {
            int slot = start + random.roll(placed + 1);
            pieces[start + placed] = pieces[slot];
            pieces[slot] = placed;
        }
    }

    public boolean dealsBags() {
        return true;
    }
}
