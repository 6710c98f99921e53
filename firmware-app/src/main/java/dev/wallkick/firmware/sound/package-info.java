/** Effects and one tune for a single square-wave voice. */
@NullMarked
package dev.wallkick.firmware.sound;

import org.jspecify.annotations.NullMarked;
