/** What the panel shows of a tournament: the call, the bracket and the podium. */
@NullMarked
package dev.wallkick.firmware.ui.tournament;

import org.jspecify.annotations.NullMarked;
