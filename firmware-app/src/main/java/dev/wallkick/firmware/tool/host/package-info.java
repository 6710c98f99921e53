/** The machine that Wallkick is installed on: its boot files, its services, and what came of them. */
@NullMarked
package dev.wallkick.firmware.tool.host;

import org.jspecify.annotations.NullMarked;
