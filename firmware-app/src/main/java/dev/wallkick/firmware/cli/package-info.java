/** Arguments, exit codes and {@code main}. The work is done elsewhere. */
@NullMarked
package dev.wallkick.firmware.cli;

import org.jspecify.annotations.NullMarked;
