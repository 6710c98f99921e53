/** A whole cabinet's hardware in memory, for the simulator and for tests. */
@NullMarked
package dev.wallkick.sim.rig;

import org.jspecify.annotations.NullMarked;
