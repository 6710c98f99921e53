/** The port for a speaker that plays samples. */
@NullMarked
package dev.wallkick.hal.internal.audio;

import org.jspecify.annotations.NullMarked;
