/** The simulator's command line, and its runs with no window. */
@NullMarked
package dev.wallkick.sim;

import org.jspecify.annotations.NullMarked;
