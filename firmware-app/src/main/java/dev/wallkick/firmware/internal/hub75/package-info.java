/** The Flaschen-Taschen server that the package runs for a HUB75 panel. */
@NullMarked
package dev.wallkick.firmware.internal.hub75;

import org.jspecify.annotations.NullMarked;
