package dev.wallkick.sim.swing;

import dev.wallkick.firmware.play.fumen.Fumen;
import dev.wallkick.sim.swing.widget.TextClipboard;
import java.awt.KeyEventDispatcher;
import java.awt.event.KeyEvent;
import javax.swing.MenuSelectionManager;
import javax.swing.SwingUtilities;
import javax.swing.text.JTextComponent;

/** Decides whether a key belongs to a text field, a menu or the game. */
final class KeyRouter implements KeyEventDispatcher {
    private final Workbench workbench;

    KeyRouter(Workbench workbench) {
        this.workbench = workbench;
    }

    /** Returns true if Swing must not see the event. */
    @Override
    public boolean dispatchKeyEvent(KeyEvent event) {
        if (event.getID() == KeyEvent.KEY_RELEASED) {
            workbench.keys().release(event.getKeyCode(), event.getWhen());
            return false;
        }
        boolean inMenu = MenuSelectionManager.defaultManager().getSelectedPath().length > 0;
        if (event.getID() != KeyEvent.KEY_PRESSED
                || inMenu
                || !SwingUtilities.getRoot(workbench).equals(SwingUtilities.getRoot(event.getComponent()))) {
            return false;
        }
        if (isMenuShortcut(event)) {
            return pastesFumenFromField(event);
        }
        if (event.getComponent() instanceof JTextComponent) {
            return keepFromMenus(event);
        }
        return workbench.keys().press(event.getKeyCode(), event.getWhen());
    }

    /** Control may itself be a button's key, and is then held during play like any other. */
    private boolean isMenuShortcut(KeyEvent event) {
        return event.isControlDown()
                && event.getKeyCode() != KeyEvent.VK_CONTROL
                && workbench.keys().map().controlOf(KeyEvent.VK_CONTROL) == null;
    }

    /** A text field takes Ctrl+V before the menu does, and would fill up with the string. */
    private boolean pastesFumenFromField(KeyEvent event) {
        boolean pastes = event.getKeyCode() == KeyEvent.VK_V && event.getComponent() instanceof JTextComponent;
        String text = pastes ? TextClipboard.read() : "";
        if (!Fumen.isMeant(text)) {
            return false;
        }
        workbench.inEditor(editor -> editor.paste(text));
        return true;
    }

    /** A letter reaches a text field as a typed event. Its press would also work the menu that has it as a shortcut. */
    private boolean keepFromMenus(KeyEvent event) {
        if (event.getKeyCode() == KeyEvent.VK_ESCAPE) {
            workbench.takeKeyboard();
            return true;
        }
        char typed = event.getKeyChar();
        return typed != KeyEvent.CHAR_UNDEFINED && !Character.isISOControl(typed);
    }
}
