package dev.wallkick.sim.hub75;

/** Something wired to the header. It is told the pins when it is attached, at each change, and when time is up. */
@FunctionalInterface
public interface Probe {
    int PINS = 28;

    /** Each mask has a bit for each BCM number. A pin that is in neither floats. */
    void see(long nanos, int high, int low);
}
