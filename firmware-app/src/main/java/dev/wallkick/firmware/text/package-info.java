/** What every reader of a file that people type has in common. */
@NullMarked
package dev.wallkick.firmware.text;

import org.jspecify.annotations.NullMarked;
