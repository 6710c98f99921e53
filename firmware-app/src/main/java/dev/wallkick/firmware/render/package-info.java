/** Turns a match into pixels: canvas, font, layouts, themes and effects. Drawing allocates nothing. */
@NullMarked
package dev.wallkick.firmware.render;

import org.jspecify.annotations.NullMarked;
