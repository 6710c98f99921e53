/** Reading the files that people type: TOML, JSON and plain lines, and saying what is wrong with them. */
@NullMarked
package dev.wallkick.firmware.text;

import org.jspecify.annotations.NullMarked;
