/** Pixels, type and colours. */
@NullMarked
package dev.wallkick.firmware.render.canvas;

import org.jspecify.annotations.NullMarked;
