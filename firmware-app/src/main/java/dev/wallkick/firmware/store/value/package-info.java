/** The facts, and the values that they are made of and that queries return. */
@NullMarked
package dev.wallkick.firmware.store.value;

import org.jspecify.annotations.NullMarked;
