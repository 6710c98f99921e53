package dev.wallkick.firmware.engine.rules;

import dev.wallkick.firmware.engine.field.Piece;
import dev.wallkick.firmware.engine.field.SeededRandom;

/** Draws up to four times for a piece that is none of the last four. */
final class HistoryRandomizer extends Randomizer {
    private static final int HISTORY = 4;
    private static final int DRAWS = 4;

    /** None of these leaves a gap on an empty floor, whatever follows it. */
    private static final Piece[] OPENERS = {Piece.I, Piece.J, Piece.L, Piece.T};

    public void deal(int[] pieces, int start, SeededRandom random) {
        for (int slot = start; slot < start + Piece.COUNT; slot++) {
            pieces[slot] = slot == 0 ? OPENERS[random.roll(OPENERS.length)].index() : draw(pieces, slot, random);
        }
    }

    private static int draw(int[] pieces, int slot, SeededRandom random) {
        int piece = random.roll(Piece.COUNT);
        for (int draws = 1; draws < DRAWS && isRecent(piece, pieces, slot); draws++) {
            piece = random.roll(Piece.COUNT);
        }
        return piece;
    }

    /** A game starts as if four Zs had been dealt. */
    private static boolean isRecent(int piece, int[] pieces, int slot) {
        for (int earlier = slot - HISTORY; earlier < slot; earlier++) {
            if (piece == (earlier < 0 ? Piece.Z.index() : pieces[earlier])) {
                return true;
            }
        }
        return false;
    }
}
