/** Screens that wait for a choice, a coin or a second player. */
@NullMarked
package dev.wallkick.firmware.ui.menu;

import org.jspecify.annotations.NullMarked;
