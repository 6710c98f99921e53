/** Scores as plain values, and as text, JSON and CSV. */
@NullMarked
package dev.wallkick.firmware.internal.scores;

import org.jspecify.annotations.NullMarked;
