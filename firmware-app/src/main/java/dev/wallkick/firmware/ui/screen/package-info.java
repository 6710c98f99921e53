/** What every screen is given, and the places that it can ask to go. */
@NullMarked
package dev.wallkick.firmware.ui.screen;

import org.jspecify.annotations.NullMarked;
