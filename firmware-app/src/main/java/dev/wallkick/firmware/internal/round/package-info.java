/** The games on offer, what a visitor has chosen, and a game in progress. */
@NullMarked
package dev.wallkick.firmware.internal.round;

import org.jspecify.annotations.NullMarked;
