package dev.wallkick.sim.swing;

import java.awt.event.KeyEvent;

/** The tools that can open beside the cabinet, one at a time. */
enum Tool {
    INSPECTOR("Inspector", KeyEvent.VK_I),
    BOARD_EDITOR("Board editor", KeyEvent.VK_B),
    HARDWARE("Hardware", KeyEvent.VK_H);

    private final String title;
    private final int key;

    Tool(String title, int key) {
        this.title = title;
        this.key = key;
    }

    String title() {
        return title;
    }

    int key() {
        return key;
    }
}
