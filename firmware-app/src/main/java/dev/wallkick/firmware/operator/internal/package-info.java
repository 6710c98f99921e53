/** The owner's rules that the config, the wizard and the commands share with the cabinet. */
@NullMarked
package dev.wallkick.firmware.operator.internal;

import org.jspecify.annotations.NullMarked;
