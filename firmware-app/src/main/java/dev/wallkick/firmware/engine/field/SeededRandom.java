package dev.wallkick.firmware.engine.field;

/** A seeded generator (SplitMix64) that gives the same numbers on every machine. */
public final class SeededRandom {
    private static final long GOLDEN_GAMMA = 0x9E3779B97F4A7C15L;

    private long state;

    public SeededRandom(long seed) {
        state = seed;
    }

    /** Folds a value into a hash. */
    public static long mix(long hash, long value) {
        long bits = (hash ^ value) + GOLDEN_GAMMA;
        bits = (bits ^ bits >>> 30) * 0xBF58476D1CE4E5B9L;
        bits = (bits ^ bits >>> 27) * 0x94D049BB133111EBL;
        return bits ^ bits >>> 31;
    }

    /** A number from 0 to {@code sides - 1}, for at most 16 sides. Rolling again on a miss keeps it unbiased. */
    public int roll(int sides) {
        int fairLimit = 256 - 256 % sides;
        int face;
        do {
            face = (int) (mix(state, 0) >>> 56);
            state += GOLDEN_GAMMA;
        } while (face >= fairLimit);
        return face % sides;
    }

    public long mixInto(long hash) {
        return mix(hash, state);
    }

    public void copyFrom(SeededRandom other) {
        state = other.state;
    }
}
