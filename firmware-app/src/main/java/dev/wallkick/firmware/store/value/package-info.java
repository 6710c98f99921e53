/** The parts of the store that know nothing of its tables. */
@NullMarked
package dev.wallkick.firmware.store.value;

import org.jspecify.annotations.NullMarked;
