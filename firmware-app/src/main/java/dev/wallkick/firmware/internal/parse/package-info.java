/** The syntax of the files that people type: TOML, JSON and plain lines. What they mean is each reader's own business. */
@NullMarked
package dev.wallkick.firmware.internal.parse;

import org.jspecify.annotations.NullMarked;
