/** The screens of practice: play, its menu and undo. */
@NullMarked
package dev.wallkick.firmware.screen.internal.practice;

import org.jspecify.annotations.NullMarked;
