package dev.wallkick.firmware.engine;

import dev.wallkick.firmware.engine.field.Lock;
import dev.wallkick.firmware.engine.field.Playfield;
import dev.wallkick.firmware.engine.field.SeededRandom;

/** The rows that a player has to dig through. They fill half the field, and more rise as those are cleared. */
final class GarbagePile {
    private final SeededRandom holes;
    private final int mostInField;
    private int rowsLeft;
    private int rowsInField;
    private int lastHole;

    GarbagePile(int rows, int fieldHeight, long seed) {
        holes = new SeededRandom(SeededRandom.mix(seed, 2));
        mostInField = fieldHeight / 2;
        rowsLeft = rows;
    }

    /** Those in the field and those still to rise. */
    int rowsLeft() {
        return rowsLeft;
    }

    /** The pile's rows are always the lowest in the field. */
    void count(Lock lock) {
        for (long rows = lock.clearedRows() & ((1L << rowsInField) - 1); rows != 0; rows &= rows - 1) {
            rowsInField--;
            rowsLeft--;
        }
    }

    boolean hasRowsToRise() {
        return rowsInField < Math.min(rowsLeft, mostInField);
    }

    /** No hole lies under another. Returns false if the field overflows. */
    boolean riseInto(Playfield field) {
        for (; hasRowsToRise(); rowsInField++) {
            lastHole = (lastHole + 1 + holes.roll(field.width() - 1)) % field.width();
            if (!field.raise(lastHole)) {
                return false;
            }
        }
        return true;
    }

    void copyFrom(GarbagePile other) {
        holes.copyFrom(other.holes);
        rowsLeft = other.rowsLeft;
        rowsInField = other.rowsInField;
        lastHole = other.lastHole;
    }
}
