/** What everything that plays a match without a person shares. */
@NullMarked
package dev.wallkick.firmware.play;

import org.jspecify.annotations.NullMarked;
