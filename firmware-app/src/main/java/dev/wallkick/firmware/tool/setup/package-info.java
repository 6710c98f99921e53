/** The wiring wizard. */
@NullMarked
package dev.wallkick.firmware.tool.setup;

import org.jspecify.annotations.NullMarked;
