/** The colours and patterns that a maker chooses. */
@NullMarked
package dev.wallkick.firmware.render.theme;

import org.jspecify.annotations.NullMarked;
