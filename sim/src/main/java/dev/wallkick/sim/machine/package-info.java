/** Runs a simulated cabinet: its power, its time and the files that it was built from. */
@NullMarked
package dev.wallkick.sim.machine;

import org.jspecify.annotations.NullMarked;
