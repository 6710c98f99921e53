/** What the window's views are made of: colours, drawing, widgets, dialogs and the clipboard. */
@NullMarked
package dev.wallkick.sim.swing.widget;

import org.jspecify.annotations.NullMarked;
