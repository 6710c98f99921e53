package dev.wallkick.firmware.play.bot;

/** The best few plans of one length, best first. Its plans are reused. */
final class Beam {
    /** One more than it keeps, for the candidate. */
    private final Plan[] plans;

    private int width;
    private int size;

    Beam(int capacity, int boardWidth) {
        plans = new Plan[capacity + 1];
        for (int index = 0; index <= capacity; index++) {
            plans[index] = new Plan(boardWidth);
        }
    }

    int size() {
        return size;
    }

    Plan plan(int rank) {
        return plans[rank];
    }

    /** Empties it, to keep at most that many plans from now on. */
    void clear(int width) {
        this.width = width;
        size = 0;
    }

    /** A plan to fill in and then {@link #admit}. */
    Plan candidate() {
        return plans[size];
    }

    /** Keeps the candidate if its score is among the best. */
    void admit() {
        Plan candidate = plans[size];
        int rank = size;
        for (; rank > 0 && plans[rank - 1].score < candidate.score; rank--) {
            plans[rank] = plans[rank - 1];
        }
        plans[rank] = candidate;
        size = Math.min(size + 1, width);
    }
}
