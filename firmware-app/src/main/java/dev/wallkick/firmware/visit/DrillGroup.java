package dev.wallkick.firmware.visit;

/** The parts into which the menu divides the drills. */
public enum DrillGroup {
    KICKS,
    SPINS,
    OPENERS,
    OWN
}
