/** Helps a maker get a new cabinet working: the wiring wizard, and the way in to the doctor. */
@NullMarked
package dev.wallkick.firmware.setup;

import org.jspecify.annotations.NullMarked;
