/** Drills: their typed format and those that ship. */
@NullMarked
package dev.wallkick.firmware.drill;

import org.jspecify.annotations.NullMarked;
