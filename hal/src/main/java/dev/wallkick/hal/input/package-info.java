/** The sources of presses, GPIO and USB, and what debounces them and joins them into presses and releases. */
@NullMarked
package dev.wallkick.hal.input;

import org.jspecify.annotations.NullMarked;
