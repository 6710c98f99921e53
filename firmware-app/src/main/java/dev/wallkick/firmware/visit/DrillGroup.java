package dev.wallkick.firmware.visit;

/** The parts into which the menu divides the drills. It starts on Kicks, so the longest lists are a step to each side. */
public enum DrillGroup {
    OPENERS,
    KICKS,
    SPINS,
    OWN
}
