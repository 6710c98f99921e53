/** The games on offer, what a visitor has chosen, and a game in progress. */
@NullMarked
package dev.wallkick.firmware.visit;

import org.jspecify.annotations.NullMarked;
