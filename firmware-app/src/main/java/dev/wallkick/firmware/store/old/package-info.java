/** Turns the score files of versions 1 and 2 into facts. */
@NullMarked
package dev.wallkick.firmware.store.old;

import org.jspecify.annotations.NullMarked;
