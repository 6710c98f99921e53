/** Effects and tunes, for a buzzer and for a small synthesiser that feeds a speaker. */
@NullMarked
package dev.wallkick.firmware.sound;

import org.jspecify.annotations.NullMarked;
