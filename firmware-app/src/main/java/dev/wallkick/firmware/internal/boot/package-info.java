/** How a Raspberry Pi is set to boot: reading and changing config.txt and cmdline.txt, and what came of them. */
@NullMarked
package dev.wallkick.firmware.internal.boot;

import org.jspecify.annotations.NullMarked;
