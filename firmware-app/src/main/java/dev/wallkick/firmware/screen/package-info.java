/** Everything between button edges and the picture: control schemes, screens and the way from one to the next. */
@NullMarked
package dev.wallkick.firmware.screen;

import org.jspecify.annotations.NullMarked;
