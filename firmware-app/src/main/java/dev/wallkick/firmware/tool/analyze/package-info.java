/** What the commands that answer in JSON do: {@code analyze}, {@code bot} and {@code replay verify}. */
@NullMarked
package dev.wallkick.firmware.tool.analyze;

import org.jspecify.annotations.NullMarked;
