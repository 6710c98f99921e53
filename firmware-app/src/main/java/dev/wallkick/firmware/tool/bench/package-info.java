/** What {@code wallkick bench} measures. It touches no hardware, and no network but loopback. */
@NullMarked
package dev.wallkick.firmware.tool.bench;

import org.jspecify.annotations.NullMarked;
