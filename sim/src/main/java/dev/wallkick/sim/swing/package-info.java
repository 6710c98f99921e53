/** The simulator's window. Everything here runs on Swing's thread, and sees the cabinet only through snapshots. */
@NullMarked
package dev.wallkick.sim.swing;

import org.jspecify.annotations.NullMarked;
