package dev.wallkick.firmware.ui.service;

import dev.wallkick.firmware.ui.widget.Dialog;

/** A page that takes every button as itself, so that none of them is a menu key. */
abstract class RawButtonsPage extends Dialog {
    abstract void edge(int edge);

    /** Whether the service switch closes the menu, as it does on other pages. */
    boolean leavesOnServiceSwitch() {
        return true;
    }
}
