/** The commands: arguments, exit codes and {@code main}. */
@NullMarked
package dev.wallkick.firmware.tool;

import org.jspecify.annotations.NullMarked;
