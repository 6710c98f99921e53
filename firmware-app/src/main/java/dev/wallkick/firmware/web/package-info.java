/** The web page of scores, and the pad. None of this is loaded unless the config has {@code [scoreboard] listen}. */
@NullMarked
package dev.wallkick.firmware.web;

import org.jspecify.annotations.NullMarked;
