/** Models of the parts on the far side of the wires: LED chips, panels and bouncing contacts. */
@NullMarked
package dev.wallkick.sim.chip;

import org.jspecify.annotations.NullMarked;
