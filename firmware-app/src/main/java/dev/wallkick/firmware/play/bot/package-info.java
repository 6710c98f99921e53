/** The placement search and what is built on it: the bot, the drill solver and the finesse figure. */
@NullMarked
package dev.wallkick.firmware.play.bot;

import org.jspecify.annotations.NullMarked;
