/** Refreshes HUB75 panels through the GPIO registers. It has no threads, files or clock of its own. */
@NullMarked
package dev.wallkick.hal.hub75;

import org.jspecify.annotations.NullMarked;
