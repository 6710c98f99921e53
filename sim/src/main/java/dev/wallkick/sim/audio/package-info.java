/** The buzzer and the speaker, played through the computer's sound card. */
@NullMarked
package dev.wallkick.sim.audio;

import org.jspecify.annotations.NullMarked;
