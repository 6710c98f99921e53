/** The screens of a game, a drill or a replay, from its countdown to its ending. */
@NullMarked
package dev.wallkick.firmware.screen.internal.game;

import org.jspecify.annotations.NullMarked;
