/** The way that the wire takes through a panel. */
@NullMarked
package dev.wallkick.hal.display.wiring;

import org.jspecify.annotations.NullMarked;
