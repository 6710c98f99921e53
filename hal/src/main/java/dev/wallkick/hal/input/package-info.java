/** Turns GPIO levels and evdev records into debounced presses and releases. */
@NullMarked
package dev.wallkick.hal.input;

import org.jspecify.annotations.NullMarked;
