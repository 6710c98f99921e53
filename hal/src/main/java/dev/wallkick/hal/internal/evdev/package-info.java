/** What a platform tells the input code about Linux's input devices. Not promised to other programs. */
@NullMarked
package dev.wallkick.hal.internal.evdev;

import org.jspecify.annotations.NullMarked;
