/** A state folder as one zip file. */
@NullMarked
package dev.wallkick.firmware.store.backup;

import org.jspecify.annotations.NullMarked;
