/** A driver for each LED chip or protocol, and what they share: wiring map, gamma and current budget. */
@NullMarked
package dev.wallkick.hal.display;

import org.jspecify.annotations.NullMarked;
