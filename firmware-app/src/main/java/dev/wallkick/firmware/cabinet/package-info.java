/** Puts a cabinet together from its config and a platform, and keeps it running. */
@NullMarked
package dev.wallkick.firmware.cabinet;

import org.jspecify.annotations.NullMarked;
