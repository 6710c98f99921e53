/** The owner's rules: coins, sleep, the lock and the settings in force. */
@NullMarked
package dev.wallkick.firmware.visit.owner;

import org.jspecify.annotations.NullMarked;
