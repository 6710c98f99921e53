/** What everything that plays a match without a person shares. */
@NullMarked
package dev.wallkick.firmware.internal.play;

import org.jspecify.annotations.NullMarked;
