/** What buttons mean: in a menu, in play, held down and in chords. */
@NullMarked
package dev.wallkick.firmware.visit.controls;

import org.jspecify.annotations.NullMarked;
