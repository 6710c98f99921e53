package dev.wallkick.firmware.engine;

/** Shuffles a bag of all seven. */
final class BagRandomizer extends Randomizer {
    void deal(int[] pieces, int start, SeededRandom random) {
        for (int placed = 0; placed < Piece.COUNT; placed++) {
            int slot = start + random.roll(placed + 1);
            pieces[start + placed] = pieces[slot];
            pieces[slot] = placed;
        }
    }

    boolean dealsBags() {
        return true;
    }
}
