/**
 * The rules of the game: deterministic, integer-only, free of allocation in play and written to the CLDC 1.1 API, which
 * is why it has constants where one would expect enums. Columns count from the left and rows from the floor.
 */
@NullMarked
package dev.wallkick.firmware.engine;

import org.jspecify.annotations.NullMarked;
