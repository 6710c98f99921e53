/** The show that runs while no one plays. */
@NullMarked
package dev.wallkick.firmware.ui.attract;

import org.jspecify.annotations.NullMarked;
