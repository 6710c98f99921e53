/** The modes. They live with the engine because replays need them. */
@NullMarked
package dev.wallkick.firmware.engine.mode;

import org.jspecify.annotations.NullMarked;
