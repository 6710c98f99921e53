/** The real platform: a Raspberry Pi through Pi4J, or any Linux machine for network displays and USB buttons. */
@NullMarked
package dev.wallkick.hal.linux;

import org.jspecify.annotations.NullMarked;
