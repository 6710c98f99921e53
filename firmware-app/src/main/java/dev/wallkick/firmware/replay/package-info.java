/** Recording a match as its inputs, and playing it again. */
@NullMarked
package dev.wallkick.firmware.replay;

import org.jspecify.annotations.NullMarked;
