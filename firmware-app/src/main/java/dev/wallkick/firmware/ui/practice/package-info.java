/** The screens of practice: play, its menu and undo. */
@NullMarked
package dev.wallkick.firmware.ui.practice;

import org.jspecify.annotations.NullMarked;
