/** A state folder as one zip file. */
@NullMarked
package dev.wallkick.firmware.internal.backup;

import org.jspecify.annotations.NullMarked;
