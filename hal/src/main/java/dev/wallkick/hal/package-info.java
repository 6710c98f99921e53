/** The ports between the firmware and its hardware. Nothing here knows the rules of the game. */
@NullMarked
package dev.wallkick.hal;

import org.jspecify.annotations.NullMarked;
