/** The checks behind {@code wallkick doctor}. */
@NullMarked
package dev.wallkick.firmware.internal.doctor;

import org.jspecify.annotations.NullMarked;
