/** Copies of the engine's state that another thread can read, and the words that explain them. */
@NullMarked
package dev.wallkick.sim.inspect;

import org.jspecify.annotations.NullMarked;
