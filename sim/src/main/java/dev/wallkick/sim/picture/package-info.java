/** Paints LEDs as they look when lit, and saves them as PNG or GIF. Needs no display. */
@NullMarked
package dev.wallkick.sim.picture;

import org.jspecify.annotations.NullMarked;
