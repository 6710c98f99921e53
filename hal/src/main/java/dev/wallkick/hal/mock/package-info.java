/** Stand-ins for the ports, driven by hand on one thread: for tests, the simulator, the rehearsal and the bench. */
@NullMarked
package dev.wallkick.hal.mock;

import org.jspecify.annotations.NullMarked;
