/** Fumen, the strings in which players share boards and openers. */
@NullMarked
package dev.wallkick.firmware.play.fumen;

import org.jspecify.annotations.NullMarked;
