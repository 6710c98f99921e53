/** The checks behind {@code wallkick doctor}. */
@NullMarked
package dev.wallkick.firmware.tool.doctor;

import org.jspecify.annotations.NullMarked;
