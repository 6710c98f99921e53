package dev.wallkick.sim.swing;

import java.awt.AWTEvent;
import java.awt.EventQueue;
import java.awt.KeyEventDispatcher;
import java.awt.KeyboardFocusManager;
import java.awt.Window;
import java.awt.event.KeyEvent;
import javax.swing.SwingUtilities;

/**
 * Rescues keys that reach the window while Java believes that it has no focus. That happens when a script or a bare X11
 * server gives the focus straight to the frame, and Java would drop every key until the next click.
 */
final class StrayKeys extends EventQueue {
    private final Window window;
    private final KeyEventDispatcher router;

    StrayKeys(Window window, KeyEventDispatcher router) {
        this.window = window;
        this.router = router;
    }

    @Override
    protected void dispatchEvent(AWTEvent event) {
        if (event instanceof KeyEvent key
                && KeyboardFocusManager.getCurrentKeyboardFocusManager().getFocusedWindow() == null
                && SwingUtilities.isDescendingFrom(key.getComponent(), window)) {
            window.requestFocus();
            if (!router.dispatchKeyEvent(key)) {
                SwingUtilities.processKeyBindings(key);
            }
        } else {
            super.dispatchEvent(event);
        }
    }
}
