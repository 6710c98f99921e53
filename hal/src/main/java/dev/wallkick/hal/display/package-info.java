/** Turns frames into the bytes of each kind of LED panel: wiring map, gamma, current budget and encoders. */
@NullMarked
package dev.wallkick.hal.display;

import org.jspecify.annotations.NullMarked;
