/** Recording a match as its inputs, and playing it again. */
@NullMarked
package dev.wallkick.firmware.play.replay;

import org.jspecify.annotations.NullMarked;
