/** What the simulator's packages share, and other programs must not rely on. */
@NullMarked
package dev.wallkick.sim.internal;

import org.jspecify.annotations.NullMarked;
