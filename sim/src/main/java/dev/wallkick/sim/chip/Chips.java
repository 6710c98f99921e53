package dev.wallkick.sim.chip;

import java.io.IOException;
import java.util.SplittableRandom;

/** The electronics of one kind of panel. They know the LEDs only by their place on the wire. */
interface Chips {
    /** Takes one transfer or datagram, and returns whether it ended a frame. Refuses what real chips would misread. */
    boolean receive(byte[] data, int length, int hertz) throws IOException;

    /** An LED's levels, a byte each, from the top: white, then its first, second and third colour as received. */
    int levels(int led);

    /** The share of the time, from 0 to 1, for which a level keeps its die lit. */
    default double dutyOf(int level) {
        return level / 255.0;
    }

    double milliamps();

    void losePower();

    void corrupt(SplittableRandom noise);
}
