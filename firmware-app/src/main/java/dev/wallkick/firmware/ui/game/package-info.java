/** The screens of a game, a drill or a replay, from its countdown to its ending. */
@NullMarked
package dev.wallkick.firmware.ui.game;

import org.jspecify.annotations.NullMarked;
