package dev.wallkick.firmware.engine;

import dev.wallkick.firmware.engine.field.Playfield;
import dev.wallkick.firmware.engine.field.SeededRandom;

/** The attacks that wait to rise in one player's field, oldest first, and the rows that this player has to send. */
final class Garbage {
    // More attacks than this would overflow any field, so further ones may as well join the newest.
    private static final int MAX_ATTACKS = Playfield.ROWS + 1;

    private final SeededRandom holes;
    private final int[] attacks = new int[MAX_ATTACKS];
    /** For each attack, the value of {@link #ticks} from which it may rise. */
    private final int[] ripeAt = new int[MAX_ATTACKS];

    private final int waitTicks;
    private final int handicap;
    private int ticks;
    private int attackCount;
    private int waitingRows;
    private int outgoingRows;

    /** The hundredths of a row that the handicap has left over, which go with the next attack. */
    private int remainder;

    /** The holes get a generator of their own, so that garbage cannot change the order of the pieces. */
    Garbage(long seed, int waitTicks, int handicap) {
        this.waitTicks = waitTicks;
        this.handicap = handicap;
        holes = new SeededRandom(SeededRandom.mix(seed, 1));
    }

    int waitingRows() {
        return waitingRows;
    }

    int ripeRows() {
        int rows = 0;
        for (int attack = 0; attack < attackCount && ticks >= ripeAt[attack]; attack++) {
            rows += attacks[attack];
        }
        return rows;
    }

    void tick() {
        ticks++;
    }

    boolean hasRowsToRise() {
        return attackCount > 0 && ticks >= ripeAt[0];
    }

    void receive(int rows) {
        if (rows == 0) {
            return;
        }
        if (attackCount < MAX_ATTACKS) {
            attacks[attackCount++] = 0;
        }
        attacks[attackCount - 1] += rows;
        ripeAt[attackCount - 1] = ticks + waitTicks;
        waitingRows += rows;
    }

    /** Cancels waiting rows with an attack, and scales the rest to be sent. Returns how many that makes. */
    int attack(int rows) {
        while (rows > 0 && attackCount > 0) {
            int cancelled = Math.min(rows, attacks[0]);
            rows -= cancelled;
            removeFromOldest(cancelled);
        }
        int hundredths = rows * handicap + remainder;
        remainder = hundredths % 100;
        outgoingRows += hundredths / 100;
        return hundredths / 100;
    }

    int takeOutgoingRows() {
        int rows = outgoingRows;
        outgoingRows = 0;
        return rows;
    }

    /** Lets in the attacks that have waited, each with one column of holes. Returns false if the field overflows. */
    boolean riseInto(Playfield field) {
        while (hasRowsToRise()) {
            int hole = holes.roll(field.width());
            for (int rows = attacks[0]; rows > 0; rows--) {
                if (!field.raise(hole)) {
                    return false;
                }
                removeFromOldest(1);
            }
        }
        return true;
    }

    private void removeFromOldest(int rows) {
        waitingRows -= rows;
        attacks[0] -= rows;
        if (attacks[0] == 0) {
            System.arraycopy(attacks, 1, attacks, 0, --attackCount);
            System.arraycopy(ripeAt, 1, ripeAt, 0, attackCount);
        }
    }

    void copyFrom(Garbage other) {
        holes.copyFrom(other.holes);
        System.arraycopy(other.attacks, 0, attacks, 0, MAX_ATTACKS);
        System.arraycopy(other.ripeAt, 0, ripeAt, 0, MAX_ATTACKS);
        ticks = other.ticks;
        remainder = other.remainder;
        attackCount = other.attackCount;
        waitingRows = other.waitingRows;
        outgoingRows = other.outgoingRows;
    }
}
