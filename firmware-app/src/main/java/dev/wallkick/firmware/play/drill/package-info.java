/** Drills: their typed format and those that ship. */
@NullMarked
package dev.wallkick.firmware.play.drill;

import org.jspecify.annotations.NullMarked;
