/** Turns the config file, and the files that it names, into checked settings for each part of the cabinet. */
@NullMarked
package dev.wallkick.firmware.config;

import org.jspecify.annotations.NullMarked;
