/** Scores as plain values, and as text, JSON and CSV. */
@NullMarked
package dev.wallkick.firmware.store.report;

import org.jspecify.annotations.NullMarked;
