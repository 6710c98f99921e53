/** The read-only web page of scores. None of this is loaded unless the config has {@code [scoreboard] listen}. */
@NullMarked
package dev.wallkick.firmware.internal.scoreboard;

import org.jspecify.annotations.NullMarked;
