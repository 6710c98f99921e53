/** Models of a Pi's GPIO registers and of the HUB75 panels on its pins. They share nothing with the driver. */
@NullMarked
package dev.wallkick.sim.hub75;

import org.jspecify.annotations.NullMarked;
