package dev.wallkick.firmware.ui.game;

/** Has set a game's results on the leaves of a booklet, and moves whatever moves in them. */
abstract class ResultsReport {
    /** How many of the leaves pass by themselves. The rest are on request. */
    int mainLeaves;
    /** How long the outcome takes to be seen. */
    int outcomeTicks;

    void tick(int age) {}
}
