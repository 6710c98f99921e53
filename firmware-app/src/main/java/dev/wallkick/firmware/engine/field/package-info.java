/** The field, the pieces and how they turn. */
@NullMarked
package dev.wallkick.firmware.engine.field;

import org.jspecify.annotations.NullMarked;
