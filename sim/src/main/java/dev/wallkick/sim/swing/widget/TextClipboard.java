package dev.wallkick.sim.swing.widget;

import dev.wallkick.firmware.text.BadInputException;
import java.awt.Toolkit;
import java.awt.datatransfer.DataFlavor;
import java.awt.datatransfer.StringSelection;
import java.awt.datatransfer.UnsupportedFlavorException;
import java.io.IOException;

/** The desktop's clipboard, as plain text. */
public final class TextClipboard {
    private TextClipboard() {}

    /** Empty if it holds something else, or its owner does not answer. */
    public static String read() {
        try {
            return (String) Toolkit.getDefaultToolkit().getSystemClipboard().getData(DataFlavor.stringFlavor);
        } catch (UnsupportedFlavorException | IOException | IllegalStateException noText) {
            return "";
        }
    }

    public static void write(String text) throws BadInputException {
        try {
            Toolkit.getDefaultToolkit().getSystemClipboard().setContents(new StringSelection(text), null);
        } catch (IllegalStateException busy) {
            throw new BadInputException("Another program is using the clipboard. Try again.");
        }
    }
}
