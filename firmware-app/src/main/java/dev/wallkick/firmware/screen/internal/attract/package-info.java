/** The show that runs while no one plays. */
@NullMarked
package dev.wallkick.firmware.screen.internal.attract;

import org.jspecify.annotations.NullMarked;
