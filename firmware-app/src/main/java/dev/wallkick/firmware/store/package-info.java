/** What outlives a power cut: scores with their replays, credits, audits and the service menu's settings. */
@NullMarked
package dev.wallkick.firmware.store;

import org.jspecify.annotations.NullMarked;
