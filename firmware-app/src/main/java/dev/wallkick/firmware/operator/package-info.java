/** The owner's side of the cabinet: coins, idle dimming, faults and the service menu. */
@NullMarked
package dev.wallkick.firmware.operator;

import org.jspecify.annotations.NullMarked;
