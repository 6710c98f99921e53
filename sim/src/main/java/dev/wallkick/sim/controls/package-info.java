/** What works the simulated buttons: the computer's keyboard, or a script. */
@NullMarked
package dev.wallkick.sim.controls;

import org.jspecify.annotations.NullMarked;
