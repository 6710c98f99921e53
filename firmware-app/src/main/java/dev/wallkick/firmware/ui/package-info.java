/** The cabinet as a visitor meets it, and the way from each screen to the next. */
@NullMarked
package dev.wallkick.firmware.ui;

import org.jspecify.annotations.NullMarked;
