package dev.wallkick.hal.hub75;

/** The GPIO block and the time that it takes. Offsets are in bytes. Nothing here allocates or fails. */
public interface Registers {
    /** Every store arrives, and in order, though it may still be on its way when this returns. */
    void store(int offset, int value);

    /** Returns only when all earlier stores have arrived. */
    int load(int offset);

    long nanos();

    /** Gives the core away for at least this long. */
    void rest(long nanos);
}
