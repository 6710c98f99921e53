/** Draws a match: its field, figures and effects. Drawing allocates nothing. */
@NullMarked
package dev.wallkick.firmware.render;

import org.jspecify.annotations.NullMarked;
